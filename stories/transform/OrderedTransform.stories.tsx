import { Canvas } from '@react-three/fiber'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { OrbitCamera, OrderedTransform } from 'dollygrip'
import { drawn } from '../parts/drawn.js'
import { Ground, Lights } from '../parts/scenery.js'
import { fromFile } from '../parts/source.js'
import { Stage } from '../parts/Stage.js'
import { Flag } from './Flag.js'
import { Pivots } from './Pivots.js'
import { ShearPicking } from './ShearPicking.js'
import { SixOrders } from './SixOrders.js'
import { StepList } from './StepList.js'

export default {
  title: 'Components/OrderedTransform',
  component: OrderedTransform,
  tags: ['autodocs'],
  play: drawn,
} satisfies Meta<typeof OrderedTransform>

type Story = StoryObj<typeof OrderedTransform>

export const Playground: Story = {
  args: {
    order: 'rotate-scale-translate',
    position: [1.2, 0, 0],
    rotation: [0, 0, 0.5],
    scale: [2, 1, 1],
    pivot: [0, 0, 0],
    steps: [],
  },
  render: (args) => (
    <Stage hint="Change the order in the controls. The outline is the untransformed model. Drag to orbit.">
      <Canvas flat frameloop="demand" camera={{ position: [1.8, 2.2, 5.5], fov: 40 }}>
        <Lights />
        <Ground />
        <Flag ghost />
        <OrderedTransform {...args}>
          <Flag />
        </OrderedTransform>
        <OrbitCamera target={[0.6, 0.8, 0]} />
      </Canvas>
    </Stage>
  ),
}

export const AllSixOrders: Story = { parameters: fromFile('transform/SixOrders.tsx'), render: () => <SixOrders /> }

export const Steps: Story = { parameters: fromFile('transform/StepList.tsx'), render: () => <StepList /> }

/** The lid is `animated(OrderedTransform)`, from react-spring. */
export const HingeAndOrbit: Story = { parameters: fromFile('transform/Pivots.tsx'), render: () => <Pivots /> }

/** three sizes bounding spheres as if nothing were sheared. Under an `<OrderedTransform>` they are right. */
export const PickingUnderShear: Story = {
  parameters: fromFile('transform/ShearPicking.tsx'),
  render: () => <ShearPicking />,
}
