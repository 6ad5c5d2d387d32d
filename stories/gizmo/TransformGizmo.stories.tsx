import type { Meta, StoryObj } from '@storybook/react-vite'
import { TransformGizmo, type TransformGizmoProps } from 'dollygrip/editor'
import { drawn } from '../parts/drawn.js'
import { fromFile } from '../parts/source.js'
import { Keys, Stage } from '../parts/Stage.js'
import { Crate } from './Crate.js'
import { Instances } from './Instances.js'

const args = {
  translate: true,
  rotate: true,
  scale: true,
  space: 'world',
  size: 100,
  step: { translate: 0, rotate: 0, scale: 0 },
  scaleFrom: 'origin',
  readout: true,
  enabled: true,
} as const
const axes = { control: 'select', options: [true, false, 'x', 'y', 'z', 'xy', 'xz', 'yz'] } as const

const hint = (
  <>
    Drag a grip; <Keys>Esc</Keys> takes it back. Or <Keys>Tab</Keys> to the gizmo, choose a grip with <Keys>[ ]</Keys>{' '}
    and use the arrow keys.
  </>
)

export default {
  title: 'Components/TransformGizmo',
  component: TransformGizmo,
  tags: ['autodocs'],
  args,
  argTypes: { translate: axes, rotate: axes, scale: axes, readout: { control: 'boolean' } },
  parameters: { ...fromFile('gizmo/Crate.tsx'), controls: { include: Object.keys(args) } },
  render: (props) => (
    <Stage hint={hint}>
      <Crate {...props} />
    </Stage>
  ),
  play: drawn,
} satisfies Meta<TransformGizmoProps>

type Story = StoryObj<TransformGizmoProps>

export const Playground: Story = {}

/** Each axis has a grip on both sides, and the far side stays in place. */
export const Resizing: Story = {
  args: { translate: false, rotate: false, scaleFrom: 'opposite', step: { scale: 0.25 } },
}

/** With `value` the gizmo writes nothing, so it can move what is no object of its own. */
export const OneOfAThousand: Story = {
  parameters: fromFile('gizmo/Instances.tsx'),
  render: () => (
    <Stage hint="Click a cube, and move it. All of them are one instanced mesh.">
      <Instances />
    </Stage>
  ),
}
