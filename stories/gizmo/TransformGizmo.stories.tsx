import type { Meta, StoryObj } from '@storybook/react-vite'
import { TransformGizmo } from 'dollygrip/editor'
import { choice, controls, flag, range, text } from '../parts/controls.js'
import { drawn } from '../parts/drawn.js'
import { example } from '../parts/example.js'
import { Hint, Keys } from '../parts/Stage.js'
import { Crate } from './Crate.js'
import { Instances } from './Instances.js'

const axes = choice(true, false, 'x', 'y', 'z', 'xy', 'xz', 'yz')

export default {
  title: 'Components/TransformGizmo',
  component: TransformGizmo,
  tags: ['autodocs'],
  ...controls({
    translate: axes,
    rotate: axes,
    scale: axes,
    space: choice('world', 'local'),
    size: range(100, 50, 200, 5),
    step: choice(undefined, { translate: 0.5 }, { rotate: 0.2618 }, { scale: 0.25 }),
    scaleFrom: choice('origin', 'opposite'),
    readout: flag(true),
    enabled: flag(true),
    keyboard: flag(true),
    focusRing: flag(true),
    'aria-label': text('Transform'),
  }),
  play: drawn,
} satisfies Meta

const hint = (dragging: string) => (
  <Hint
    mouse={
      <>
        <Keys>Esc</Keys> takes a drag back. Or <Keys>Tab</Keys> to the gizmo, choose a grip with <Keys>[ ]</Keys> and
        use the arrow keys.
      </>
    }
  >
    {dragging}
  </Hint>
)

export const Playground: StoryObj = example('gizmo/Crate.tsx', Crate, hint('Drag a grip, or drag elsewhere to orbit.'))

/** Each axis has a grip on both sides, and the far side stays in place. */
export const Resizing: StoryObj = example(
  'gizmo/Crate.tsx',
  Crate,
  hint('Drag a small cube to move that side of the crate, in steps. The far side stays.'),
  {
    translate: false,
    rotate: false,
    scaleFrom: 'opposite',
    step: { scale: 0.25 },
  },
)

/** With `value` the gizmo writes nothing, so it can move what is no object of its own. */
export const OneOfAThousand: StoryObj = example(
  'gizmo/Instances.tsx',
  Instances,
  'Pick a cube, and move it by its arrows. All of them are one instanced mesh.',
)
