import { Box3, Shape, Vector2 } from 'three'
import { Canvas } from '@react-three/fiber'
import { OrbitCamera, OrderedTransform, type OrderedTransformProps } from 'dollygrip'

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

const view = new Box3().setFromArray([-1.5, 0, 0, 3.5, 2.5, 0])

export function Ordered(props: OrderedTransformProps) {
  return (
    <Canvas flat frameloop="demand" style={{ height: '100vh' }} camera={{ position: [1.2, 1.4, 5.5], fov: 40 }}>
      <OrderedTransform order="rotate-scale-translate" position-x={1.2} rotation-z={0.5} scale-x={2} {...props}>
        <Letter />
      </OrderedTransform>
      <Letter ghost />

      <OrbitCamera fit={view} />
      <hemisphereLight args={['white', '#b9a88f', 1.9]} />
      <directionalLight position={[4, 9, 6]} intensity={1.7} />
      <gridHelper args={[20, 20, '#c3ccd6', '#d9dee3']} />
    </Canvas>
  )
}
