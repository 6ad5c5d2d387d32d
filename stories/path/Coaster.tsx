import { CatmullRomCurve3, Vector3 } from 'three'
import { Line } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import { OrbitCamera, Polyline, PolylineDraggable } from 'dollygrip'

const loop = Array.from({ length: 9 }, (_, i) => {
  const angle = (i * Math.PI) / 4
  return [1.5 * Math.sin(angle), 1.8 - 1.5 * Math.cos(angle), 2.5 - i / 8]
})
// prettier-ignore
const wayBack = [[3, 0.4, 1.4], [5, 0.9, -0.3], [3.5, 1.6, -2.5], [0, 0.6, -3], [-3.5, 2, -2.5], [-5.2, 1.2, 0.5]]
const layout = [[-3, 0.4, 2.6], ...loop, ...wayBack].map((point) => new Vector3(...point))
const track = Polyline.fromCurve(new CatmullRomCurve3(layout, true))

// The rails are laid by the same frames that turn the cart.
const frames = Array.from({ length: 321 }, (_, i) => track.frameAt((track.length * i) / 320))
const [left, right] = [-0.2, 0.2].map((x) =>
  frames.map(({ position, quaternion }) => new Vector3(x, 0, 0).applyQuaternion(quaternion).add(position)),
)
const sleepers = left.flatMap((point, i) => (i % 2 ? [] : [point, right[i]]))

export function Coaster() {
  return (
    <Canvas flat frameloop="demand" style={{ height: '100vh' }} camera={{ position: [3, 5, 12], fov: 42 }}>
      <PolylineDraggable name="handle" points={track} align defaultValue={4.6} aria-label="Cart">
        <mesh position-y={0.2}>
          <boxGeometry args={[0.5, 0.28, 0.8]} />
          <meshLambertMaterial color="#f06a2b" />
        </mesh>
        <mesh position={[0, 0.44, -0.18]}>
          <boxGeometry args={[0.42, 0.2, 0.3]} />
          <meshLambertMaterial color="#f4b63f" />
        </mesh>
      </PolylineDraggable>
      <Line points={left} color="#3d7be0" lineWidth={3} />
      <Line points={right} color="#3d7be0" lineWidth={3} />
      <Line segments points={sleepers} color="#5b6b7f" lineWidth={1.5} />

      <OrbitCamera fit />
      <hemisphereLight args={['white', '#b9a88f', 1.9]} />
      <directionalLight position={[4, 9, 6]} intensity={1.7} />
      <gridHelper args={[20, 20, '#c3ccd6', '#d9dee3']} />
    </Canvas>
  )
}
