import { MathUtils, Shape, Vector2 } from 'three'
import { Canvas } from '@react-three/fiber'
import { OrbitCamera, OrderedTransform, transformOrders, type TransformOrder } from 'dollygrip'
import type { ReactNode } from 'react'

// The letter F has no symmetry to hide a turn or a mirror.
// prettier-ignore
const outline = [[0, 0], [1, 0], [1, 2], [2.2, 2], [2.2, 3], [1, 3], [1, 4], [3.2, 4], [3.2, 5], [0, 5]]
const shape = new Shape(outline.map(([x, y]) => new Vector2(x / 4, y / 4)))

const Letter = ({ ghost = false }) => (
  <mesh>
    <extrudeGeometry args={[shape, { depth: 0.25, bevelEnabled: false }]} />
    <meshLambertMaterial color={ghost ? '#5b6b7f' : '#f06a2b'} transparent={ghost} opacity={ghost ? 0.25 : 1} />
  </mesh>
)

/** The same three operations in one order, as far as `progress`, from 0 to 3, has got. */
function Cell({ order, progress }: { order: TransformOrder; progress: number }) {
  const share = (operation: string) => MathUtils.clamp(progress - order.split('-').indexOf(operation), 0, 1)
  return (
    <OrderedTransform
      name={order}
      order={order}
      scale-x={1 + share('scale')}
      rotation-z={(share('rotate') * Math.PI) / 3}
      position-x={share('translate')}
    >
      <Letter />
    </OrderedTransform>
  )
}

/** `caption` draws the name of an order in its cell. */
export function SixOrders({ progress = 3, caption }: { progress?: number; caption?: (text: string) => ReactNode }) {
  return (
    <Canvas flat frameloop="demand" style={{ height: '100vh' }} orthographic>
      {transformOrders.map((order, i) => (
        <group key={order} position={[6.4 * (i % 3), i < 3 ? 7.4 : 0, 0]}>
          <Cell order={order} progress={progress} />
          <Letter ghost />
          {caption?.(order)}
          <mesh position={[0.5, 0.6, -0.2]}>
            <planeGeometry args={[6, 7]} />
            <meshBasicMaterial color="white" />
          </mesh>
        </group>
      ))}

      <OrbitCamera fit buttons={{ left: 'pan' }} cooperative />
      <hemisphereLight args={['white', '#b9a88f', 1.9]} />
      <directionalLight position={[4, 9, 6]} intensity={1.7} />
    </Canvas>
  )
}
