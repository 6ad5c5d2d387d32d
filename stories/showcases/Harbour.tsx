import { MathUtils } from 'three'
import { Line } from '@react-three/drei'
import { Canvas, useThree, type ThreeElements } from '@react-three/fiber'
import { FlyCamera, OrderedTransform, Polyline, PolylineDraggable, type Triple } from 'dollygrip'
import { useLayoutEffect, useState, type ReactNode } from 'react'

// prettier-ignore
const fairway: Triple[] = [[-3.5, 0.1, 5], [-3, 0.1, 3], [0, 0.1, 1.8], [0, 0.1, -3], [1, 0.1, -6]]
const path = new Polyline(fairway)

const Block = ({ size, color, ...props }: { size: Triple; color: string } & ThreeElements['mesh']) => (
  <mesh castShadow receiveShadow {...props}>
    <boxGeometry args={size} />
    <meshLambertMaterial color={color} />
  </mesh>
)

/** A tall, narrow view shows less to each side, so its lens zooms out. */
function Lens() {
  const { camera, size } = useThree()
  useLayoutEffect(() => {
    camera.zoom = Math.min(1, size.width / size.height / 1.3)
    camera.updateProjectionMatrix()
  }, [camera, size])
  return null
}

/** The bridge lifts as the boat comes near. `caption` draws its angle in the scene. */
export function Harbour({ caption }: { caption?: (text: string) => ReactNode }) {
  const [along, setAlong] = useState(4.6)
  const boat = path.pointAt(along)
  const distance = Math.hypot(boat.x, boat.z + 0.6)
  const lift = 1.1 * MathUtils.clamp((4 - distance) / 2.4, 0, 1)
  return (
    <Canvas
      flat
      frameloop="demand"
      style={{ height: '100vh' }}
      shadows="percentage"
      camera={{ position: [3, 6, 12], fov: 45 }}
    >
      <Lens />
      <FlyCamera speed={4} bounds={{ y: [0.8, 20] }} />

      <PolylineDraggable name="handle" points={path} align value={along} onChange={setAlong} aria-label="Boat">
        <Block size={[0.6, 0.3, 1.3]} position-y={0.05} color="#f06a2b" />
        <Block size={[0.42, 0.4, 0.5]} position={[0, 0.4, -0.2]} color="white" />
        <Block size={[0.05, 1.1, 0.05]} position={[0, 0.7, 0.25]} color="#1d2733" />
      </PolylineDraggable>
      <Line points={fairway} color="white" lineWidth={2.5} dashed dashSize={0.25} gapSize={0.15} />

      {[-1, 1].map((side) => (
        <group key={side}>
          <OrderedTransform name={`leaf ${side}`} pivot={[1.8 * side, 0.6, 0]} rotation-z={-side * lift}>
            <Block size={[1.8, 0.12, 1.3]} position={[0.9 * side, 0.6, -0.6]} color="#5b6b7f" />
          </OrderedTransform>
          <Block size={[4.7, 0.6, 5]} position={[4.15 * side, 0.3, -1.5]} color="#e9dfcf" />
          <Block size={[1.3, 1.9, 1.3]} position={[3.6 * side, 1.55, -2.9]} color={side < 0 ? '#f4b63f' : '#f7f3ec'} />
          <Block size={[1.2, 1.1, 1.3]} position={[5.2 * side, 1.15, -2.9]} color={side < 0 ? '#f7f3ec' : '#1f9e93'} />
        </group>
      ))}
      {caption?.(`bridge ${Math.round(MathUtils.radToDeg(lift))}°`)}

      <Block size={[13, 0.4, 13]} position-y={-0.2} color="#5fb3c9" />
      <hemisphereLight args={['white', '#b9a88f', 1.9]} />
      <directionalLight position={[4, 9, 6]} intensity={1.7} />
      <directionalLight castShadow position={[-4, 9, 3]} intensity={0.6} shadow-mapSize={1024} />
    </Canvas>
  )
}
