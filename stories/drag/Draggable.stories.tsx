import type { Mesh } from 'three'
import { Line } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { alongAxis, aroundAxis, Draggable, onPlane, onSurface, OrbitCamera, type Triple } from 'dollygrip'
import { useRef, type ReactNode } from 'react'
import { drawn } from '../parts/drawn.js'
import { Pin } from '../parts/Pin.js'
import { Block, colors, Ground, Knob, Lights } from '../parts/scenery.js'
import { Stage } from '../parts/Stage.js'

interface Args {
  enabled: boolean
  keyboard: boolean
  focusRing: boolean
}

export default {
  title: 'Components/Draggable',
  component: Draggable,
  tags: ['autodocs'],
  args: { enabled: true, keyboard: true, focusRing: true },
  argTypes: {
    constraint: { control: false },
    occlude: { control: false },
    controls: { control: false },
    apiRef: { control: false },
  },
  play: drawn,
} satisfies Meta

function Bench({ hint, children }: { hint: string; children: ReactNode }) {
  return (
    <Stage hint={`${hint} Tab and the arrows work too.`}>
      <Canvas flat frameloop="demand" camera={{ position: [3, 5, 7.5], fov: 40 }}>
        <Lights />
        <Ground />
        {children}
        <OrbitCamera target={[0, 0.6, 0]} />
      </Canvas>
    </Stage>
  )
}

/** Draggables nest: the drawer's constraint is in the cabinet's space. */
export const AlongAnAxis: StoryObj<Args> = {
  render: (args) => (
    <Bench hint="Pull the drawer, and slide the cabinet along the wall.">
      <Block size={[7, 2.4, 0.1]} position={[0, 1.2, -0.7]} color="#f7f3ec" />
      <Draggable
        {...args}
        name="cabinet"
        constraint={alongAxis({ direction: [1, 0, 0], min: -2.5, max: 2.5 })}
        aria-label="Cabinet"
      >
        <Block size={[1.8, 1.6, 1.2]} position-y={0.8} color={colors.teal} />
        <Draggable
          {...args}
          name="drawer"
          constraint={alongAxis({ direction: [0, 0, 1], min: 0, max: 0.95 })}
          defaultValue={0.4}
          aria-label="Drawer"
        >
          <Block size={[1.5, 0.5, 1.1]} position={[0, 1.15, 0.1]} color={colors.gold} />
          <Knob radius={0.09} position={[0, 1.15, 0.7]} />
        </Draggable>
      </Draggable>
    </Bench>
  ),
}

export const AroundAnAxis: StoryObj<Args> = {
  render: (args) => (
    <Bench hint="Swing the door, or spin the dial in steps of 15°.">
      <Block size={[0.12, 2.5, 0.12]} position={[-2.36, 1.25, 0]} color={colors.track} />
      <Draggable
        {...args}
        name="door"
        constraint={aroundAxis({ origin: [-2.3, 0, 0], axis: [0, -1, 0], min: 0, max: 2 })}
        defaultValue={0.3}
        aria-label="Door"
      >
        <Block size={[1.3, 2.4, 0.08]} position={[-1.65, 1.2, 0]} color={colors.blue} />
        <Knob radius={0.08} color={colors.gold} position={[-1.15, 1.15, 0.09]} />
      </Draggable>
      <Draggable
        {...args}
        name="dial"
        constraint={aroundAxis({ origin: [1.5, 0, 0], axis: [0, 1, 0], step: Math.PI / 12 })}
        aria-label="Dial"
      >
        <mesh position={[1.5, 0.15, 0]}>
          <cylinderGeometry args={[1.2, 1.25, 0.3, 24]} />
          <meshLambertMaterial color={colors.gold} flatShading />
        </mesh>
        <Knob radius={0.18} position={[2.35, 0.38, 0]} />
      </Draggable>
    </Bench>
  ),
}

const outline: Triple[] = [
  [-3, 0, -2.5],
  [3, 0, -2.5],
  [3, 0, 0],
  [0, 0, 0],
  [0, 0, 2.5],
  [-3, 0, 2.5],
]

export const OnAPlane: StoryObj<Args> = {
  render: (args) => (
    <Bench hint="Drag the crate. It slides along the outline, even round the inner corner.">
      <Line points={[...outline, outline[0]]} color={colors.teal} lineWidth={4} />
      <Draggable
        {...args}
        name="crate"
        constraint={onPlane({ polygon: outline, inset: 0.4 })}
        defaultValue={[-1.5, 0, 1]}
        aria-label="Crate"
      >
        <Block size={[0.8, 0.8, 0.8]} position-y={0.4} color={colors.orange} />
      </Draggable>
    </Bench>
  ),
}

function PinnedModel(args: Args) {
  const model = useRef<Mesh>(null)
  return (
    <Bench hint="Drag the pin over the model. Where the pointer misses, it waits.">
      <mesh ref={model} position-y={0.7} rotation-x={-Math.PI / 2}>
        <torusGeometry args={[1.5, 0.7, 32, 64]} />
        <meshStandardMaterial color={colors.violet} roughness={0.45} />
      </mesh>
      <Draggable
        {...args}
        name="pin"
        constraint={onSurface(model, { align: true })}
        defaultValue={{ point: [1.5, 1.4, 0], normal: [0, 1, 0] }}
        occlude={model}
        aria-label="Pin"
      >
        {(state) => <Pin size={1.3} {...state} />}
      </Draggable>
    </Bench>
  )
}

export const OnASurface: StoryObj<Args> = { render: (args) => <PinnedModel {...args} /> }
