import { GizmoHelper, GizmoViewcube } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import { FlyCamera, flyPresets, OrbitCamera, type CameraController, type PoseInput } from 'dollygrip'
import { useRef, useState } from 'react'

const columns = [-9, -3, 3, 9].flatMap((x) => [-12, -6, 0, 6].map((z) => [x, z]))

export function EditorViewport() {
  const controls = useRef<CameraController>(null)
  const [mode, setMode] = useState('fly')
  const [views, setViews] = useState<Record<string, PoseInput>>({
    Avenue: { position: [0, 2.4, 9], lookAt: [0, 2.4, 0] },
    Overview: { position: [14, 13, 16], lookAt: [0, 0, -4] },
  })
  const save = () => setViews({ ...views, [`View ${Object.keys(views).length + 1}`]: controls.current!.getPose() })

  function visit(pose: PoseInput) {
    void controls.current!.flyTo(pose)
    // The button has taken focus, and the camera needs it for the keys.
    controls.current!.focus()
  }

  return (
    <div style={{ position: 'relative', height: '100vh' }}>
      <Canvas flat frameloop="demand" camera={{ position: [9, 8, 13], fov: 55 }}>
        {mode === 'fly' ? (
          <FlyCamera ref={controls} {...flyPresets.editor} speed={6} makeDefault />
        ) : (
          <OrbitCamera ref={controls} makeDefault />
        )}
        <GizmoHelper alignment="top-right" margin={[60, 60]}>
          <GizmoViewcube />
        </GizmoHelper>

        <hemisphereLight args={['white', '#b9a88f', 1.9]} />
        <directionalLight position={[4, 9, 6]} intensity={1.7} />
        <gridHelper args={[60, 30, '#b4bfcb', '#b4bfcb']} />
        {columns.map(([x, z], i) => (
          <mesh key={i} position={[x, 2, z]}>
            <boxGeometry args={[1.5, 4, 1.5]} />
            <meshLambertMaterial color={`hsl(${20 + 14 * i}, 60%, 60%)`} />
          </mesh>
        ))}
      </Canvas>
      <div style={{ position: 'absolute', bottom: 0, margin: 12, display: 'flex', flexWrap: 'wrap', gap: 6 }}>
        {['orbit', 'fly'].map((name) => (
          <button key={name} aria-pressed={name === mode} onClick={() => setMode(name)}>
            {name}
          </button>
        ))}
        {Object.entries(views).map(([name, pose]) => (
          <button key={name} onClick={() => visit(pose)}>
            {name}
          </button>
        ))}
        <button onClick={save}>Save view</button>
      </div>
    </div>
  )
}
