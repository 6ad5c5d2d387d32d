import { Line } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { OrbitCamera, PolylineDraggable, type Triple } from 'dollygrip'
import { drawn } from '../parts/drawn.js'
import { Block, colors, Ground, Knob, Lights } from '../parts/scenery.js'
import { fromFile } from '../parts/source.js'
import { Stage } from '../parts/Stage.js'
import { Coaster } from './Coaster.js'
import { Knot } from './Knot.js'
import { Range } from './Range.js'
import { Regions } from './Regions.js'
import { Toolpath } from './Toolpath.js'

export default {
  title: 'Components/PolylineDraggable',
  component: PolylineDraggable,
  tags: ['autodocs'],
  argTypes: {
    points: { control: false },
    occlude: { control: false },
    controls: { control: false },
    apiRef: { control: false },
  },
  play: drawn,
} satisfies Meta<typeof PolylineDraggable>

type Story = StoryObj<typeof PolylineDraggable>
const stairs = Array.from({ length: 12 }, (_, i): Triple => [Math.ceil(i / 2) - 3, 0.6 * Math.floor(i / 2) + 0.05, 0])

export const Staircase: Story = {
  args: {
    points: stairs,
    closed: false,
    step: 0,
    snapToVertices: false,
    clickToMove: false,
    jumpDistance: 48,
    enabled: true,
    'aria-label': 'Place on the stairs',
  },
  render: (args) => (
    <Stage hint="Drag the ball up the stairs, or Tab to it and use the arrows. Escape cancels. Drag elsewhere to orbit.">
      <Canvas flat frameloop="demand" camera={{ position: [-2.5, 4, 9], fov: 40 }}>
        <Lights />
        <Ground />
        {[1, 2, 3, 4, 5].map((n) => (
          <Block
            key={n}
            size={[1, 0.6 * n, 2]}
            position={[n - 2.45, 0.3 * n, -0.7]}
            color={n % 2 ? '#f7f3ec' : colors.sand}
          />
        ))}
        <Line points={args.closed ? [...stairs, stairs[0]] : stairs} color={colors.track} lineWidth={4} />
        <PolylineDraggable name="handle" {...args}>
          {(state) => <Knob {...state} />}
        </PolylineDraggable>
        <OrbitCamera target={[0, 1.3, 0]} />
      </Canvas>
    </Stage>
  ),
}

/** The dot product splits the plane in three. `closestOnSegment` gives the same answer as the handle. */
export const ThreeRegions: Story = { parameters: fromFile('path/Regions.tsx'), render: () => <Regions /> }

export const KnotInPerspective: Story = { parameters: fromFile('path/Knot.tsx'), render: () => <Knot /> }

/** Each handle's value is the other's limit. */
export const TwoHandles: Story = { parameters: fromFile('path/Range.tsx'), render: () => <Range /> }

export const CartOnALoop: Story = { parameters: fromFile('path/Coaster.tsx'), render: () => <Coaster /> }

export const MillionSegments: Story = { parameters: fromFile('path/Toolpath.tsx'), render: () => <Toolpath /> }
