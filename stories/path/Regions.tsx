import { Line } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import { closestOnSegment, OrbitCamera, PolylineDraggable, type Triple } from 'dollygrip'
import { useState, type ReactNode } from 'react'

const start: Triple = [-2, 0, 0]
const end: Triple = [2, 0, 0]
const regions = [
  { name: 'before the start', x: -4, color: '#3d7be0' },
  { name: 'on the segment', x: 0, color: '#f4b63f' },
  { name: 'past the end', x: 4, color: '#1f9e93' },
]

/** `caption` draws the result in the scene. */
export function Regions({ caption }: { caption?: (text: string) => ReactNode }) {
  const [query, setQuery] = useState<Triple>([0.8, 1.6, 0])
  const { point, t, distance } = closestOnSegment(query, start, end)
  const region = regions[t === 0 ? 0 : t === 1 ? 2 : 1]
  return (
    <Canvas flat frameloop="demand" style={{ height: '100vh' }} orthographic>
      <PolylineDraggable name="handle" points={[start, end]} aria-label="Handle on the segment">
        {({ hovered, dragging }) => (
          <mesh scale={hovered || dragging ? 1.2 : 1}>
            <sphereGeometry args={[0.3]} />
            <meshStandardMaterial color={dragging ? '#f4b63f' : '#f06a2b'} roughness={0.35} />
          </mesh>
        )}
      </PolylineDraggable>
      <Line points={[start, end]} color="#1d2733" lineWidth={5} />
      <Line points={[query, point]} color="#1d2733" lineWidth={1.5} dashed dashSize={0.12} gapSize={0.08} />
      {regions.map((each) => (
        <mesh key={each.name} position={[each.x, 0, -0.5]} onPointerMove={({ point: { x, y } }) => setQuery([x, y, 0])}>
          <planeGeometry args={[4, 8]} />
          <meshBasicMaterial color={each.color} transparent opacity={each === region ? 0.32 : 0.12} />
        </mesh>
      ))}
      {caption?.(`${region.name}: t ${t.toFixed(2)}, distance ${distance.toFixed(2)}`)}

      <OrbitCamera fit buttons={{ left: 'none' }} cooperative />
      <hemisphereLight args={['white', '#b9a88f', 1.9]} />
      <directionalLight position={[4, 9, 6]} intensity={1.7} />
    </Canvas>
  )
}
