import { Box3 } from 'three'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { OrbitCamera, orbitPresets, type OrbitCameraProps, type OrbitController } from 'dollygrip'
import { useRef, useState } from 'react'
import { cameraControls } from '../parts/cameraControls.js'
import { choice, controls, flag, range } from '../parts/controls.js'
import { drawn } from '../parts/drawn.js'
import { example } from '../parts/example.js'
import { Choice, Hint, Keys, Panel } from '../parts/Stage.js'
import { Ring } from './Ring.js'
import { Town } from './Town.js'

export default {
  title: 'Components/OrbitCamera',
  component: OrbitCamera,
  tags: ['autodocs'],
  ...controls({
    pivot: choice('pointer', 'target'),
    pan: choice('screen', 'ground', false),
    wheel: choice(true, 'pan', false),
    inertia: range(0.1, 0, 1, 0.05),
    autoRotate: range(0, -1, 1),
    maxPolarAngle: range(Math.PI, 0, Math.PI, 0.01),
    lookSpeed: range(0.006, 0.001, 0.02, 0.001),
    focusOnDoubleClick: flag(true),
    cooperative: flag(false),
    ...cameraControls,
  }),
  play: drawn,
} satisfies Meta

const wholeTown = new Box3().setFromArray([-30, -1, -30, 30, 12, 30])

function TownWithViews(props: OrbitCameraProps) {
  const camera = useRef<OrbitController>(null)
  const [projection, setProjection] = useState<'perspective' | 'orthographic'>('perspective')
  return (
    <>
      <Town {...props} ref={camera} projection={projection} />
      <Panel>
        <Choice options={['perspective', 'orthographic']} value={projection} onChange={setProjection} />
        <div className="row">
          {([undefined, 'top', 'front', 'right'] as const).map((direction, i) => (
            <button key={i} onClick={() => void camera.current?.fit(wholeTown, { direction })}>
              {direction ?? 'fit'}
            </button>
          ))}
        </div>
      </Panel>
    </>
  )
}

/** Whatever you press stays under the pointer, from the whole town down to the cup in its square. */
export const RoundATown: StoryObj = example(
  'orbit/Town.tsx',
  TownWithViews,
  <Hint
    mouse={
      <>
        Drag to orbit, right-drag to pan, and scroll to find the cup in the square. <Keys>Home</Keys> goes back.
      </>
    }
    touch="Drag to orbit, pan with two fingers, and pinch to find the cup in the square."
  />,
)

/** `<OrbitCamera {...orbitPresets.map} />` */
export const MapPreset: StoryObj = example(
  'orbit/Town.tsx',
  TownWithViews,
  <Hint mouse="Right-drag to turn and tilt, and scroll to zoom." touch="Pinch to zoom, and twist two fingers to turn.">
    Drag to slide the ground.
  </Hint>,
  orbitPresets.map,
)

/** `<OrbitCamera {...orbitPresets.plan} />` */
export const PlanPreset: StoryObj = example(
  'orbit/Town.tsx',
  Town,
  <Hint mouse="scroll to zoom." touch="pinch to zoom.">
    A plan does not turn. Drag to pan, and
  </Hint>,
  orbitPresets.plan,
)

/** `<OrbitCamera {...orbitPresets.cad} />` */
export const CadPreset: StoryObj = example(
  'orbit/Town.tsx',
  TownWithViews,
  <Hint
    mouse="The middle button orbits, and with Shift pans. The wheel zooms. The other buttons are free for your tools."
    touch="Two fingers pan and zoom. One finger is free for your tools."
  />,
  orbitPresets.cad,
)

/** The ring is 2 cm across, and the camera is fiber's default one. */
export const ProductPreset: StoryObj = example(
  'orbit/Ring.tsx',
  Ring,
  <Hint mouse="scroll to zoom." touch="pinch to zoom.">
    The ring stays in the middle. Drag to turn it, and
  </Hint>,
  { ...orbitPresets.product, autoRotate: 0.4 },
)
