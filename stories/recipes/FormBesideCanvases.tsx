import { Canvas } from '@react-three/fiber'
import { FlyCamera, type Triple } from 'dollygrip'
import { useState } from 'react'

function View({ name, position, speed }: { name: string; position: Triple; speed: number }) {
  return (
    <Canvas
      flat
      frameloop="demand"
      camera={{ position, fov: 50 }}
      role="application"
      aria-label={name}
      style={{ height: 230, borderRadius: 10, background: '#dde8f2' }}
    >
      <FlyCamera speed={speed} />
      <gridHelper args={[40, 20, '#9aa7b5', '#9aa7b5']} />
      <mesh position-y={1.5}>
        <torusKnotGeometry args={[1, 0.3, 96]} />
        <meshNormalMaterial />
      </mesh>
    </Canvas>
  )
}

const field = { display: 'grid', marginBottom: 12 }

export function FormBesideCanvases() {
  const [speed, setSpeed] = useState(6)
  return (
    <div style={{ display: 'flex', flexWrap: 'wrap', gap: 16, padding: '16px 16px 60vh' }}>
      <form style={{ flex: '1 200px' }} onSubmit={(event) => event.preventDefault()}>
        <label style={field}>
          Site name <input />
        </label>
        <label style={field}>
          Notes <textarea />
        </label>
        {/* An empty field is NaN, and the cameras keep their last good speed. */}
        <label style={field}>
          Speed <input type="number" defaultValue={6} onChange={(event) => setSpeed(event.target.valueAsNumber)} />
        </label>
      </form>
      <div style={{ flex: '3 300px', minWidth: 0, display: 'flex', flexDirection: 'column', gap: 16 }}>
        <View name="View 1" position={[0, 2.4, 9]} speed={speed} />
        <View name="View 2" position={[12, 9, 12]} speed={speed} />
      </div>
    </div>
  )
}
