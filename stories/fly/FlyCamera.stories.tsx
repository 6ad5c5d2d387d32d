import type { Meta, StoryObj } from '@storybook/react-vite'
import { FlyCamera, TouchStick, type FlyCameraProps, type FlyController, type Pose } from 'dollygrip'
import { useRef, useState } from 'react'
import { cameraControls, looks } from '../parts/cameraControls.js'
import { choice, controls, flag, range } from '../parts/controls.js'
import { drawn } from '../parts/drawn.js'
import { example } from '../parts/example.js'
import { Hint, Keys, Panel } from '../parts/Stage.js'
import { Flight } from './Flight.js'
import { Survey } from './Survey.js'

export default {
  title: 'Components/FlyCamera',
  component: FlyCamera,
  tags: ['autodocs'],
  ...controls({
    mode: choice('fly', 'free'),
    look: looks,
    speed: range(6, 0.5, 30, 0.5),
    lookSpeed: range(0.0026, 0.0004, 0.01, 0.0002),
    slowFactor: range(0.1, 0.05, 1, 0.05),
    vertical: choice('camera', 'world'),
    autoForward: flag(false),
    wheel: flag(true),
    ...cameraControls,
  }),
  play: drawn,
} satisfies Meta

const mouseHints: Record<NonNullable<FlyCameraProps['look']>, string> = {
  drag: 'Click the view to give it the keys, and drag to look.',
  'right-drag': 'Hold the right button to look. The left one stays free for your own tools.',
  lock: 'Click to lock the pointer, move the mouse to look, and press Escape to leave.',
  steer: 'Point away from the centre to turn. The left button flies forward, and the right flies back.',
  'drag-steer': 'Press away from the centre to turn that way.',
  none: 'The mouse is all yours. Turn with the arrow keys.',
}

const hint = ({ look = 'drag' }: FlyCameraProps) => (
  <Hint
    mouse={
      <>
        {mouseHints[look]} <Keys>W A S D</Keys> move, <Keys>R F</Keys> rise and sink, <Keys>↑ ↓ ← →</Keys> turn,{' '}
        <Keys>Q E</Keys> roll, <Keys>Shift</Keys> is slow. While you move, the wheel sets the speed.
      </>
    }
    touch={
      look === 'none'
        ? 'Fingers do not turn this camera, but the stick does.'
        : 'Drag to look, and pinch to fly forward.'
    }
  />
)

const list = (numbers: number[]) => numbers.map((n) => n.toFixed(2).padStart(7)).join('')
const describe = ({ position, quaternion }: Pick<Pose, 'position' | 'quaternion'>) =>
  `position  ${list(position)}\nquaternion${list(quaternion)}`

function FlightWithPose(props: FlyCameraProps) {
  const camera = useRef<FlyController>(null)
  const pose = useRef<HTMLPreElement>(null)
  const [locked, setLocked] = useState(false)
  return (
    <>
      {/* The pose changes on every frame, so it goes straight to the page rather than through state. */}
      <Flight
        {...props}
        ref={camera}
        onLockChange={setLocked}
        onChange={(next) => (pose.current!.textContent = describe(next))}
      />
      {locked && <div className="crosshair" />}
      {props.look === 'none' && <TouchStick className="for-fingers" controls={camera} action="turn" />}
      <Panel>
        <pre ref={pose}>{describe({ position: [0, 2.4, 9], quaternion: [0, 0, 0, 1] })}</pre>
      </Panel>
    </>
  )
}

const flight = (args?: FlyCameraProps) => example('fly/Flight.tsx', FlightWithPose, hint, args)

export const ThroughAField: StoryObj = flight()

/** As in Unity, Unreal and Godot. `flyPresets.editor` adds their keys. */
export const RightDrag: StoryObj = flight({ look: 'right-drag' })

/** While the pointer is locked, clicks pick what is under the crosshair. */
export const PointerLock: StoryObj = flight({ look: 'lock' })

/** With `mode="free"` this is three's `FlyControls`: pull up, and it loops over the top. */
export const Steer: StoryObj = flight({ look: 'steer', mode: 'free' })

export const DragSteer: StoryObj = flight({ look: 'drag-steer' })

export const KeysOnly: StoryObj = flight({ look: 'none' })

/** CAD and survey data have Z up. The controls take their `up` from the camera. */
export const ZUp: StoryObj = example(
  'fly/Survey.tsx',
  Survey,
  <Hint
    mouse={
      <>
        <Keys>W A S D</Keys> move, and <Keys>R F</Keys> go along Z.
      </>
    }
    touch="Pinch to move."
  >
    Z, the blue axis, is up. Drag to look.
  </Hint>,
  { vertical: 'world' },
)
