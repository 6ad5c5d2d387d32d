import type { Meta, StoryObj } from '@storybook/react-vite'
import { PathEditor, type PathEditorProps, type PathShape } from 'dollygrip/editor'
import type { ComponentType } from 'react'
import { choice, color, controls, flag, range, text } from '../parts/controls.js'
import { drawn } from '../parts/drawn.js'
import { example } from '../parts/example.js'
import { Hint, Panel } from '../parts/Stage.js'
import { UndoButtons } from '../parts/UndoButtons.js'
import { useHistory } from '../parts/useHistory.js'
import { Route, route } from './Route.js'
import { Spiral, spiral } from './Spiral.js'
import { Trail, trail } from './Trail.js'

export default {
  title: 'Components/PathEditor',
  component: PathEditor,
  tags: ['autodocs'],
  ...controls({
    enabled: flag(true),
    toolbar: flag(true),
    lift: choice(undefined, true, false),
    grid: range(0, 0, 2, 0.25),
    color: color('#2563eb'),
    'aria-label': text('Path'),
  }),
  play: drawn,
} satisfies Meta

/** `onChange` previews an edit, and `onChangeEnd` makes it one step of the history. */
function withUndo(Editor: ComponentType<Partial<PathEditorProps>>, initial: PathShape) {
  return function EditorWithUndo(props: Partial<PathEditorProps>) {
    const history = useHistory(initial)
    return (
      <>
        <Editor {...props} value={history.value} onChange={history.preview} onChangeEnd={history.commit} />
        <Panel>
          <UndoButtons {...history} />
          <output>{history.value.points.length} points</output>
        </Panel>
      </>
    )
  }
}

const adding = (dragging: string) => (
  <Hint
    mouse="Drag a small dot or double-click the line to add a point. Delete removes the selected point."
    touch="Insert adds a point, as does a drag on a small dot between two."
  >
    {dragging}
  </Hint>
)

/** `keepPlace` holds the orange marker in its place while the path changes. */
export const InSpace: StoryObj = example(
  'rail/Route.tsx',
  withUndo(Route, route),
  adding('Drag a point, or its arrow to lift it.'),
)

export const OnTerrain: StoryObj = example(
  'rail/Trail.tsx',
  withUndo(Trail, trail),
  adding('Drag a point over the hills.'),
)

export const AThousandPoints: StoryObj = example(
  'rail/Spiral.tsx',
  withUndo(Spiral, spiral),
  'Drag a point. Zoom in, and the dots that add points appear where there is room for them.',
)
