import { Box3, Shape, Vector2 } from 'three'
import { Canvas } from '@react-three/fiber'
import { OrbitCamera, OrderedTransform, type TransformStep } from 'dollygrip'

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

const view = new Box3().setFromArray([-1, 0, -2.5, 3.5, 2.5, 0.5])

export const fourSteps: TransformStep[] = [
  { scale: [1.8, 1, 1] },
  { rotate: { axis: [0, 0, 1], angle: 0.698 } },
  { translate: [2, 0, 0] },
  { rotate: { axis: [0, 1, 0], angle: 0.873 } },
]

export function StepList({ steps = fourSteps }) {
  return (
    <Canvas flat frameloop="demand" style={{ height: '100vh' }} camera={{ position: [1.4, 2.3, 7], fov: 42 }}>
      <OrderedTransform name="result" steps={steps}>
        <Letter />
      </OrderedTransform>
      {steps.map((_, i) => (
        <OrderedTransform key={i} steps={steps.slice(0, i)}>
          <Letter ghost />
        </OrderedTransform>
      ))}

      <OrbitCamera fit={view} />
      <hemisphereLight args={['white', '#b9a88f', 1.9]} />
      <directionalLight position={[4, 9, 6]} intensity={1.7} />
      <gridHelper args={[20, 20, '#c3ccd6', '#d9dee3']} />
    </Canvas>
  )
}
