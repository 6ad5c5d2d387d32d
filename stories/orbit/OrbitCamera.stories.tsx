import type { Group } from 'three'
import { Canvas } from '@react-three/fiber'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { OrbitCamera, orbitPresets, type OrbitCameraProps, type OrbitController, type Projection } from 'dollygrip'
import { useRef, useState, type ReactNode } from 'react'
import { drawn } from '../parts/drawn.js'
import { colors, Lights } from '../parts/scenery.js'
import { Choice, Keys, Panel, Stage } from '../parts/Stage.js'
import { Town } from './Town.js'

const sides = ['top', 'front', 'right'] as const

function Viewer({ hint, ...props }: OrbitCameraProps & { hint: ReactNode }) {
  const controls = useRef<OrbitController>(null)
  const town = useRef<Group>(null)
  const [projection, setProjection] = useState<Projection>('perspective')
  return (
    <Stage hint={hint}>
      <Canvas flat frameloop="demand" camera={{ position: [3, 4, 5], fov: 45 }} role="application" aria-label="A town">
        <color attach="background" args={['#dde8f2']} />
        <Lights />
        <Town ref={town} />
        <OrbitCamera ref={controls} fit={town} projection={projection} {...props} />
      </Canvas>
      {!props.projection && (
        <Panel>
          <Choice options={['perspective', 'orthographic']} value={projection} onChange={setProjection} />
          <div className="row">
            <button onClick={() => void controls.current?.fit(town)}>fit</button>
            {sides.map((direction) => (
              <button key={direction} onClick={() => void controls.current?.fit(town, { direction })}>
                {direction}
              </button>
            ))}
          </div>
        </Panel>
      )}
    </Stage>
  )
}

export default {
  title: 'Components/OrbitCamera',
  component: OrbitCamera,
  tags: ['autodocs'],
  argTypes: Object.fromEntries(
    ['camera', 'domElement', 'collider', 'fit', 'pick'].map((name) => [name, { control: false }]),
  ),
  play: drawn,
} satisfies Meta<typeof OrbitCamera>

type Story = StoryObj<typeof OrbitCamera>

/** Whatever you press stays under the pointer, from the whole town down to the cup in its square. */
export const RoundATown: Story = {
  args: { pivot: 'pointer', inertia: 0.1, autoRotate: 0 },
  render: (args) => (
    <Viewer
      {...args}
      hint={
        <>
          Drag to orbit, right-drag to pan, and scroll or pinch to find the cup in the square. <Keys>Home</Keys> goes
          back.
        </>
      }
    />
  ),
}

export const MapPreset: Story = {
  args: orbitPresets.map,
  render: (args) => <Viewer {...args} hint="Drag to slide the ground, and right-drag to turn and tilt." />,
}

export const PlanPreset: Story = {
  args: orbitPresets.plan,
  render: (args) => <Viewer {...args} hint="Drag to pan, and scroll or pinch to zoom. A plan does not turn." />,
}

export const CadPreset: Story = {
  args: orbitPresets.cad,
  render: (args) => (
    <Viewer {...args} hint="The middle button orbits, and with Shift pans. The left one is free for your tools." />
  ),
}

/** The ring is 2 cm across, and the camera is fiber's default one. */
export const ProductPreset: Story = {
  args: { ...orbitPresets.product, autoRotate: 0.4, minDistance: 0.02, maxDistance: 0.08 },
  render: (args) => (
    <Stage hint="Drag to turn the ring, and scroll or pinch to zoom. It stays in the middle.">
      <Canvas flat frameloop="demand" role="application" aria-label="A ring">
        <Lights />
        <mesh>
          <torusGeometry args={[0.009, 0.0014, 24, 96]} />
          <meshStandardMaterial color={colors.gold} roughness={0.3} metalness={0.3} />
        </mesh>
        <mesh position-y={0.0125}>
          <icosahedronGeometry args={[0.0032]} />
          <meshStandardMaterial color={colors.teal} roughness={0.2} flatShading />
        </mesh>
        <OrbitCamera fit {...args} />
      </Canvas>
    </Stage>
  ),
}
