import type { ComponentType, ReactNode } from 'react'
import { fromFile } from './source.js'
import { Stage } from './Stage.js'

/**
 * The story of an example: one file that imports only from packages, and that "Show code" shows.
 * `View` is that file's component, or one that puts a `<Panel>` beside it.
 */
export function example<Props extends object>(
  file: string,
  View: ComponentType<Props>,
  hint: ReactNode | ((props: Props) => ReactNode),
  args?: Partial<NoInfer<Props>>,
) {
  return {
    args,
    parameters: fromFile(file),
    render: (props: object) => (
      <Stage hint={typeof hint === 'function' ? hint(props as Props) : hint}>
        <View {...(props as Props)} />
      </Stage>
    ),
  }
}
