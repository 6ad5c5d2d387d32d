import type { Meta, StoryObj } from '@storybook/react-vite'
import { drawn } from '../parts/drawn.js'
import { example } from '../parts/example.js'
import { Hint, Keys } from '../parts/Stage.js'
import { TapToWalk } from './TapToWalk.js'
import { WalkingTour } from './WalkingTour.js'

export default { title: 'Recipes', parameters: { controls: { disable: true } }, play: drawn } satisfies Meta

/** There is no navmesh. The camera searches the model as it is now, so a shut door is no way through. */
export const WalkingByTapping: StoryObj = example(
  'walk/TapToWalk.tsx',
  TapToWalk,
  <Hint
    mouse={
      <>
        Click a place to walk there, or the orange door to shut it. <Keys>W A S D</Keys> take over.
      </>
    }
    touch="Tap a place to walk there, or the orange door to shut it."
  >
    Try the room behind the low wall, or the picture upstairs. Drag to look.
  </Hint>,
)

/** `planTour` turns four views into keyframes that go by the doorways. */
export const ATourOnFoot: StoryObj = example(
  'walk/WalkingTour.tsx',
  WalkingTour,
  'The tour names four views, and finds its own way between them. Drag to look while it is not playing.',
)
