import { CatmullRomCurve3, Vector3 } from 'three'
import { Line } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import { OrbitCamera, Polyline, PolylineDraggable } from 'dollygrip'
import { Block, colors, Ground, Lights } from '../parts/scenery.js'
import { Stage } from '../parts/Stage.js'

const loop = Array.from({ length: 9 }, (_, i) => [
  1.5 * Math.sin((i * Math.PI) / 4),
  1.8 - 1.5 * Math.cos((i * Math.PI) / 4),
  2.5 - i / 8,
])
const layout = [
  [-3, 0.4, 2.6],
  ...loop,
  [3, 0.4, 1.4],
  [5, 0.9, -0.3],
  [3.5, 1.6, -2.5],
  [0, 0.6, -3],
  [-3.5, 2, -2.5],
  [-5.2, 1.2, 0.5],
]
const track = Polyline.fromCurve(
  new CatmullRomCurve3(
    layout.map((point) => new Vector3(...point)),
    true,
  ),
)
const frames = Array.from({ length: 321 }, (_, i) => track.frameAt((track.length * i) / 320))
const [left, right] = [-0.2, 0.2].map((x) =>
  frames.map(({ position, quaternion }) => new Vector3(x, 0, 0).applyQuaternion(quaternion).add(position)),
)
const sleepers = left.flatMap((point, i) => (i % 2 ? [] : [point, right[i]]))
const posts = frames.flatMap(({ position }, i) =>
  i % 10 || (i > 20 && i < 105) ? [] : [position, position.clone().setY(0)],
)

export function Coaster() {
  return (
    <Stage hint="Drag the cart round the loop: align keeps its wheels on the rails. Drag elsewhere to orbit.">
      <Canvas flat frameloop="demand" camera={{ position: [3, 5, 12], fov: 42 }}>
        <Lights />
        <Ground />
        <Line points={left} color={colors.blue} lineWidth={3} />
        <Line points={right} color={colors.blue} lineWidth={3} />
        <Line segments points={[...sleepers, ...posts]} color={colors.track} lineWidth={1.5} />
        <PolylineDraggable name="handle" points={track} align defaultValue={4.6} aria-label="Cart">
          <Block size={[0.5, 0.28, 0.8]} position-y={0.2} color={colors.orange} />
          <Block size={[0.42, 0.2, 0.3]} position={[0, 0.44, -0.18]} color={colors.gold} />
        </PolylineDraggable>
        <OrbitCamera target={[0, 1, 0]} />
      </Canvas>
    </Stage>
  )
}
