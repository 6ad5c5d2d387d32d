import { Line } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import { RailCamera, type RailCameraProps, type Triple } from 'dollygrip'

// prettier-ignore
export const streets: Triple[] = [[0, 2.4, 10], [0, 2.4, 0], [0, 3.4, -18], [0, 3.4, -22], [13, 6, -22], [13, 4, 10]]
const plots = [-9, -4, 18].flatMap((x) => [-27, -20, -13, -6, 1, 8, 15].map((z) => [x, z]))

export function Ride({ closed = true, ...props }: Partial<RailCameraProps>) {
  return (
    <Canvas flat frameloop="demand" style={{ height: '100vh' }}>
      <RailCamera points={streets} closed={closed} speed={6} playing {...props} />
      <Line points={closed ? [...streets, streets[0]] : streets} position-y={-0.8} color="#3d7be0" lineWidth={4} />

      <hemisphereLight args={['white', '#b9a88f', 1.9]} />
      <directionalLight position={[4, 9, 6]} intensity={1.7} />
      <mesh rotation-x={-Math.PI / 2}>
        <planeGeometry args={[120, 120, 12, 12]} />
        <meshLambertMaterial color="#e9dfcf" />
      </mesh>
      <mesh position={[7, 2, -6]}>
        <octahedronGeometry args={[2]} />
        <meshLambertMaterial color="#f06a2b" />
      </mesh>
      {plots.map(([x, z], i) => (
        <mesh key={i} position={[x, (1 + (i % 4)) / 2, z]}>
          <boxGeometry args={[2, 1 + (i % 4), 2]} />
          <meshLambertMaterial color={['#f7f3ec', '#f4b63f', '#1f9e93'][i % 3]} />
        </mesh>
      ))}
    </Canvas>
  )
}
