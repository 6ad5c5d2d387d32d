import type { Meta, StoryObj } from '@storybook/react-vite'
import { FollowCamera, type FollowCameraProps } from 'dollygrip'
import { useState } from 'react'
import { cameraControls } from '../parts/cameraControls.js'
import { choice, controls, flag, range } from '../parts/controls.js'
import { drawn } from '../parts/drawn.js'
import { example } from '../parts/example.js'
import { Hint, Keys, Panel } from '../parts/Stage.js'
import { House } from '../showcases/viewer/House.js'
import { Circuit } from './Circuit.js'
import { ThirdPerson } from './ThirdPerson.js'

export default {
  title: 'Components/FollowCamera',
  component: FollowCamera,
  tags: ['autodocs'],
  ...controls({
    heading: choice('behind', 'free', 'subject'),
    offset: choice([-0.4, 1.5, 0], [0, 1.2, 0], [0, 0, 0]),
    distance: range(2.5, 1, 20, 0.5),
    radius: range(0.25, 0.05, 0.6, 0.05),
    inertia: range(0.1, 0, 1, 0.05),
    wheel: flag(true),
    ...cameraControls,
  }),
  play: drawn,
} satisfies Meta

/** `createWalker` moves the figure, and the camera keeps out of the same collider. Back into a wall to see the arm shorten. */
export const ACharacter: StoryObj = example(
  'follow/ThirdPerson.tsx',
  (props: FollowCameraProps) => (
    <ThirdPerson {...props}>
      <House />
    </ThirdPerson>
  ),
  <Hint
    mouse={
      <>
        <Keys>W A S D</Keys> walk and <Keys>Space</Keys> jumps. The wheel zooms, and a click opens a door.
      </>
    }
    touch="The stick walks. Pinch to zoom, and tap a door to open it."
  >
    Drag to look round the figure.
  </Hint>,
)

function Drive(props: FollowCameraProps) {
  const [driving, setDriving] = useState(() => !matchMedia('(prefers-reduced-motion: reduce)').matches)
  return (
    <>
      <Circuit driving={driving} {...props} />
      <Panel>
        <button aria-pressed={driving} onClick={() => setDriving(!driving)}>
          Drive
        </button>
      </Panel>
    </>
  )
}

/** The camera turns with the car. It comes in close for the tunnel, and lets the posts pass in front. */
export const AVehicle: StoryObj = {
  ...example(
    'follow/Circuit.tsx',
    Drive,
    <Hint mouse="The wheel zooms." touch="Pinch to zoom.">
      Drag to choose a side, which the camera keeps through the bends.
    </Hint>,
  ),
  args: { heading: 'subject', offset: '[0,1.2,0]', distance: 9 },
}
