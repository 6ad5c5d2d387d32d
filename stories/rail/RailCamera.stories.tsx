import type { Meta, StoryObj } from '@storybook/react-vite'
import { Polyline, RailCamera, type RailCameraProps, type RailController } from 'dollygrip'
import { useRef } from 'react'
import { cameraControls, looks } from '../parts/cameraControls.js'
import { choice, controls, flag, range } from '../parts/controls.js'
import { drawn } from '../parts/drawn.js'
import { example } from '../parts/example.js'
import { Hint, Keys } from '../parts/Stage.js'
import { Transport, usePlayback } from '../parts/Transport.js'
import { Ride, streets } from './Ride.js'

export default {
  title: 'Components/RailCamera',
  component: RailCamera,
  tags: ['autodocs'],
  ...controls({
    closed: flag(true),
    speed: range(6, 0.5, 20, 0.5),
    end: choice('loop', 'stop', 'bounce'),
    lookAhead: range(6, 0, 20, 0.5),
    look: looks,
    transitionTime: range(1, 0, 3),
    wheel: flag(true),
    ...cameraControls,
  }),
  play: drawn,
} satisfies Meta

function Player(props: Partial<RailCameraProps>) {
  const rail = useRef<RailController>(null)
  const { length } = new Polyline(streets, { closed: props.closed })
  const playback = usePlayback(3, length)
  return (
    <>
      <Ride {...props} {...playback.props} ref={rail} />
      <Transport playback={playback} label="Distance along the rail" unit="m">
        <button onClick={() => rail.current?.resetLook()}>Face ahead</button>
      </Transport>
    </>
  )
}

const hint = (
  <Hint
    mouse={
      <>
        The wheel and <Keys>W S</Keys> ride too.
      </>
    }
  >
    Play or scrub to ride, and drag to look around on the way.
  </Hint>
)

/** The path has sharp corners. `lookAhead` is what rounds them for the view. */
export const LookingAhead: StoryObj = example('rail/Ride.tsx', Player, hint)

/** The rail goes round a block, and the view stays on the middle of it. */
export const LookingAtAPoint: StoryObj = example('rail/Ride.tsx', Player, hint, { lookAt: [7, 2, -6], end: 'bounce' })
