import { Box3 } from 'three'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { OrbitCamera, orbitPresets, type OrbitCameraProps, type OrbitController } from 'dollygrip'
import { useRef, useState } from 'react'
import { cameraControls } from '../parts/cameraControls.js'
import { choice, controls, flag, range } from '../parts/controls.js'
import { drawn } from '../parts/drawn.js'
import { example } from '../parts/example.js'
import { Choice, Keys, Panel } from '../parts/Stage.js'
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
  <>
    Drag to orbit, right-drag to pan, and scroll or pinch to find the cup in the square. <Keys>Home</Keys> goes back.
  </>,
)

/** `<OrbitCamera {...orbitPresets.map} />` */
export const MapPreset: StoryObj = example(
  'orbit/Town.tsx',
  TownWithViews,
  'Drag to slide the ground, and right-drag to turn and tilt.',
  orbitPresets.map,
)

/** `<OrbitCamera {...orbitPresets.plan} />` */
export const PlanPreset: StoryObj = example(
  'orbit/Town.tsx',
  Town,
  'Drag to pan, and scroll or pinch to zoom. A plan does not turn.',
  orbitPresets.plan,
)

/** `<OrbitCamera {...orbitPresets.cad} />` */
export const CadPreset: StoryObj = example(
  'orbit/Town.tsx',
  TownWithViews,
  'The middle button orbits, and with Shift pans. Two fingers pan and zoom. The left button and one finger are free for your tools.',
  orbitPresets.cad,
)

/** The ring is 2 cm across, and the camera is fiber's default one. */
export const ProductPreset: StoryObj = example(
  'orbit/Ring.tsx',
  Ring,
  'Drag to turn it. Pinch, or scroll with Ctrl held, to zoom. Plain scrolling is left to the page.',
  { ...orbitPresets.product, autoRotate: 0.4 },
)
