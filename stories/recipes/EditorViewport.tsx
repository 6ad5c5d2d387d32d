import { GizmoHelper, GizmoViewcube } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import { FlyCamera, flyPresets, OrbitCamera, type CameraController, type PoseInput } from 'dollygrip'
import { useRef, useState } from 'react'
import { Field } from '../parts/Field.js'
import { Choice, Keys, Panel, Stage } from '../parts/Stage.js'

const flyHint = (
  <>
    Hold the right button to look. <Keys>W A S D</Keys> move, <Keys>E Q</Keys> up and down, <Keys>Shift</Keys> fast.
  </>
)

export function EditorViewport() {
  const controls = useRef<CameraController>(null)
  const [mode, setMode] = useState<'orbit' | 'fly'>('fly')
  const [views, setViews] = useState<Record<string, PoseInput>>({
    Avenue: { position: [0, 2.4, 9], lookAt: [0, 2.4, 0] },
    Overview: { position: [14, 13, 16], lookAt: [0, 0, -4] },
  })

  return (
    <Stage
      hint={mode === 'fly' ? flyHint : 'Drag to orbit, and scroll to zoom. Switching back does not move the view.'}
    >
      <Canvas flat frameloop="demand" camera={{ position: [9, 8, 13], fov: 55 }}>
        <Field />
        {mode === 'fly' ? (
          <FlyCamera ref={controls} {...flyPresets.editor} speed={6} makeDefault />
        ) : (
          <OrbitCamera ref={controls} makeDefault />
        )}
        <GizmoHelper alignment="bottom-right" margin={[60, 60]}>
          <GizmoViewcube />
        </GizmoHelper>
      </Canvas>
      <Panel>
        <Choice options={['orbit', 'fly']} value={mode} onChange={setMode} />
        <div className="row">
          {Object.entries(views).map(([name, pose]) => (
            <button key={name} onClick={() => void controls.current!.flyTo(pose)}>
              {name}
            </button>
          ))}
        </div>
        <button
          onClick={() => setViews({ ...views, [`View ${Object.keys(views).length + 1}`]: controls.current!.getPose() })}
        >
          Save view
        </button>
      </Panel>
    </Stage>
  )
}
