import { Canvas } from '@react-three/fiber'
import { FlyCamera, KeyframeCamera, type Triple } from 'dollygrip'
import { planTour, useCollider, type TourKeyframe } from 'dollygrip/collide'
import { useRef, useState } from 'react'
import type { Group } from 'three'

const stops = [
  { caption: 'The entrance', position: [-2, 1.6, 5], lookAt: [-2, 1.4, 0], hold: 0.5 },
  { caption: 'The knot', position: [-2, 1.6, -2], lookAt: [-4.5, 1.3, -4], hold: 2 },
  { caption: 'The crystal', position: [2, 1.6, -2], lookAt: [4.5, 1.3, -4], hold: 2 },
  { caption: 'The ring', position: [2, 1.6, 2], lookAt: [4.5, 1.3, 4], hold: 2 },
]

/** Four rooms. Each wall is its middle and its length, along X or along Z. */
const walls = [
  ...[-6, 6].flatMap((at) => [
    { x: at, z: 0, depth: 12 },
    { x: 0, z: at, width: 12 },
  ]),
  { x: -5.25, z: 0, width: 1.5 },
  { x: 0, z: 0, width: 6.6 },
  { x: 5.25, z: 0, width: 1.5 },
  { x: 0, z: 1.4, depth: 9.2 },
  { x: 0, z: -5.2, depth: 1.6 },
] as { x: number; z: number; width?: number; depth?: number }[]

const exhibits = [
  { at: [-4.5, 1.4, -4], color: '#f06a2b', shape: <torusKnotGeometry args={[0.28, 0.09, 96]} /> },
  { at: [4.5, 1.4, -4], color: '#4f7d95', shape: <octahedronGeometry args={[0.5]} /> },
  { at: [4.5, 1.4, 4], color: '#e9b949', shape: <torusGeometry args={[0.38, 0.12]} /> },
]

function Gallery() {
  return (
    <>
      <mesh position-y={-0.1}>
        <boxGeometry args={[12, 0.2, 12]} />
        <meshLambertMaterial color="#c9b08c" />
      </mesh>
      {walls.map(({ x, z, width = 0.15, depth = 0.15 }, i) => (
        <mesh key={i} position={[x, 1.5, z]}>
          <boxGeometry args={[width, 3, depth]} />
          <meshLambertMaterial color={i < 4 ? '#9db8c9' : '#f3eee4'} />
        </mesh>
      ))}
      {exhibits.map(({ at, color, shape }) => (
        <group key={color} position={at as Triple}>
          <mesh>
            {shape}
            <meshLambertMaterial color={color} />
          </mesh>
          <mesh position-y={-0.95}>
            <cylinderGeometry args={[0.35, 0.35, 0.9]} />
            <meshLambertMaterial color="#33414f" />
          </mesh>
        </group>
      ))}
    </>
  )
}

export function WalkingTour() {
  const building = useRef<Group>(null)
  const collider = useCollider(building)
  const [tour, setTour] = useState<TourKeyframe<(typeof stops)[number]>[]>()
  const [caption, setCaption] = useState<string>()
  const captionAt = (seconds: number) => tour?.filter(({ via, time }) => !via && time <= seconds).at(-1)?.caption

  return (
    <div
      style={{ position: 'relative', height: '100vh' }}
      onKeyDown={({ key }) => key === 'Escape' && setTour(undefined)}
    >
      <Canvas flat frameloop="demand" camera={{ position: [-2, 1.6, 5], rotation: [0, 0.25, 0], fov: 65 }}>
        {tour ? (
          <KeyframeCamera
            keyframes={tour}
            playing
            onValueChange={(seconds) => setCaption(captionAt(seconds))}
            onFinish={() => setTour(undefined)}
          />
        ) : (
          <FlyCamera mode="walk" clickToMove collider={collider} />
        )}
        <hemisphereLight args={['white', '#b9a88f', 2]} />
        <directionalLight position={[2, 9, 5]} intensity={1.3} />
        <group ref={building}>
          <Gallery />
        </group>
      </Canvas>
      <div style={{ position: 'absolute', top: 12, left: 12, display: 'flex', gap: 12, alignItems: 'center' }}>
        <button onClick={async () => setTour(tour ? undefined : await planTour(collider, stops))}>
          {tour ? 'Stop' : 'Take the tour'}
        </button>
        <output style={{ font: 'inherit', background: 'white', borderRadius: 6, padding: '4px 10px' }}>
          {tour ? caption : 'Walk about, or take the tour'}
        </output>
      </div>
    </div>
  )
}
