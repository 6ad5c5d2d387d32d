import { Line } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import { OrbitCamera, Polyline, PolylineDraggable, type PolylineDraggableProps, type Triple } from 'dollygrip'
import { useState } from 'react'

const SEGMENTS = 1_000_000

/** A fluted vase, printed in one rising spiral of 40 layers. `share` goes from 0 to 1. */
function vaseAt(share: number): Triple {
  const angle = 2 * Math.PI * 40 * share
  const radius = (1.3 + 0.45 * Math.sin(6 * share)) * (1 + 0.07 * Math.sin(7 * angle + 9 * share))
  return [radius * Math.cos(angle), 4 * share, radius * Math.sin(angle)]
}

function buildPath() {
  const positions = new Float32Array(3 * (SEGMENTS + 1))
  for (let i = 0; i <= SEGMENTS; i++) positions.set(vaseAt(i / SEGMENTS), 3 * i)
  return new Polyline(positions)
}

// The handle follows every segment. The picture takes fewer points, which is all that a screen can show.
const picture = Array.from({ length: 5001 }, (_, i) => vaseAt(i / 5000))

export function Toolpath(props: Partial<PolylineDraggableProps>) {
  const [path] = useState(buildPath)
  return (
    <Canvas flat frameloop="demand" style={{ height: '100vh' }} camera={{ position: [0, 4, 8], fov: 42 }}>
      <PolylineDraggable
        name="handle"
        points={path}
        defaultValue={path.alongAt(605_000)}
        clickToMove
        aria-label="Nozzle"
        {...props}
      >
        <mesh>
          <sphereGeometry args={[0.14]} />
          <meshStandardMaterial color="#f06a2b" roughness={0.35} />
        </mesh>
      </PolylineDraggable>
      <Line points={picture} color="#2e8dba" />

      <OrbitCamera fit />
      <hemisphereLight args={['white', '#b9a88f', 1.9]} />
      <directionalLight position={[4, 9, 6]} intensity={1.7} />
      <gridHelper args={[20, 20, '#c3ccd6', '#d9dee3']} />
    </Canvas>
  )
}
