import { Line } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { Polyline, RailCamera, type RailCameraProps, type RailController, type Triple } from 'dollygrip'
import { useRef, useState } from 'react'
import { drawn } from '../parts/drawn.js'
import { Field } from '../parts/Field.js'
import { colors } from '../parts/scenery.js'
import { Keys, Panel, Stage } from '../parts/Stage.js'

const streets: Triple[] = [
  [0, 2.4, 10],
  [0, 2.4, 0],
  [0, 3.4, -18],
  [0, 3.4, -22],
  [13, 6, -22],
  [13, 4, 10],
]

function Ride(props: RailCameraProps) {
  const rail = useRef<RailController>(null)
  const [along, setAlong] = useState(3)
  const [playing, setPlaying] = useState(false)
  return (
    <Stage
      hint={
        <>
          Play, scrub, scroll or hold <Keys>W S</Keys> to ride. Drag to look around on the way.
        </>
      }
    >
      <Canvas flat frameloop="demand" camera={{ fov: 60 }}>
        <Field />
        <Line
          points={props.closed ? [...streets, streets[0]] : streets}
          position-y={-0.8}
          color={colors.blue}
          lineWidth={4}
        />
        <RailCamera
          {...props}
          ref={rail}
          value={along}
          onValueChange={setAlong}
          playing={playing}
          onFinish={() => setPlaying(false)}
        />
      </Canvas>
      <Panel>
        <button aria-pressed={playing} onClick={() => setPlaying(!playing)}>
          Play
        </button>
        <input
          type="range"
          aria-label="Distance along the rail"
          max={new Polyline(streets, props).length}
          step={0.1}
          value={along}
          onChange={(event) => setAlong(event.target.valueAsNumber)}
        />
        <output>{along.toFixed(1).padStart(4)} m</output>
        <button onClick={() => rail.current!.resetLook()}>Face ahead</button>
      </Panel>
    </Stage>
  )
}

export default {
  title: 'Components/RailCamera',
  component: RailCamera,
  tags: ['autodocs'],
  args: { points: streets, closed: true, speed: 6, end: 'loop' },
  argTypes: {
    points: { control: false },
    value: { control: false },
    playing: { control: false },
    camera: { control: false },
    domElement: { control: false },
  },
  render: (args) => <Ride {...args} />,
  play: drawn,
} satisfies Meta<typeof RailCamera>

/** The path has sharp corners. `lookAhead` is what rounds them for the view. */
export const LookingAhead: StoryObj<typeof RailCamera> = {}

/** The rail goes round a block, and the view stays on the middle of it. */
export const LookingAtAPoint: StoryObj<typeof RailCamera> = { args: { lookAt: [7, 2, -6], end: 'bounce' } }
