import { Box3 } from 'three'
import { Canvas } from '@react-three/fiber'
import { FlyCamera, KeyframeCamera, OrbitCamera, type CameraController, type Pose } from 'dollygrip'
import { useRef, useState } from 'react'
import { Alert } from '../../parts/Alert.js'
import { Button } from '../../parts/Button.js'
import { Field } from '../../parts/Field.js'
import { Hint, Keys, Panel, Stage } from '../../parts/Stage.js'
import { UndoButtons } from '../../parts/UndoButtons.js'
import { useFile } from '../../parts/useFile.js'
import { useKey } from '../../parts/useKey.js'
import './director.css'
import { FileButtons } from './FileButtons.js'
import { KeyframeTools } from './KeyframeTools.js'
import { toggleLoop, type Shot } from './shot.js'
import { readShot } from './shotFile.js'
import { ShotInScene } from './ShotInScene.js'
import { sample } from './storedShot.js'
import { Timeline } from './Timeline.js'
import { useEditor } from './useEditor.js'

const hints = {
  orbit: 'Drag and zoom to find a view, and add it. Drag keyframes in the scene or on the timeline.',
  fly: (
    <Hint
      mouse={
        <>
          Drag to look, and <Keys>W A S D</Keys> fly.
        </>
      }
      touch="Pinch to fly."
    >
      Find a view and add it. Drag keyframes in the scene or on the timeline.
    </Hint>
  ),
}

const ridingHint = (
  <Hint mouse="Escape or Ride stops it." touch="Tap Ride to stop.">
    Riding the shot.
  </Hint>
)

export function CameraPathEditor() {
  const editor = useEditor()
  const { shot, track, time } = editor
  const file = useFile(async (chosen) => readShot(await chosen.text()), open)

  const controls = useRef<CameraController>(null)
  const [mode, setMode] = useState<keyof typeof hints>('orbit')
  const [riding, setRiding] = useState(false)
  // The view that the user was editing from. It is kept through any number of rides and visits, until "Back".
  const [home, setHome] = useState<Pose>()
  const leaveHome = () => setHome(home ?? controls.current!.getPose())
  function toggleRide() {
    leaveHome()
    setRiding(!riding)
  }
  useKey('Escape', () => setRiding(false))
  function visit(pose: Pose) {
    leaveHome()
    void controls.current!.flyTo(pose)
  }
  async function goBack() {
    const arrived = await controls.current!.flyTo(home!)
    if (arrived) setHome(undefined)
  }
  function frame({ keyframes }: Shot, duration?: number) {
    const path = new Box3().setFromArray(keyframes.flatMap(({ position }) => position))
    // The margin is for the frustums.
    void controls.current?.fit(path.expandByScalar(2), { direction: [0.65, 0.5, 1], duration })
  }
  function open(next: Shot) {
    editor.commit(next, 0)
    frame(next)
  }

  return (
    <Stage className="director" hint={riding ? ridingHint : hints[mode]} {...file.dropZone}>
      <div className="viewport">
        <Canvas
          flat
          frameloop="demand"
          camera={{ position: [11, 16, 20], fov: 50 }}
          onCreated={({ camera }) => (shot === sample ? camera.lookAt(-2.5, 5.5, 0) : frame(shot, 0))}
        >
          <Field hazy={riding} />
          {riding && (
            <KeyframeCamera
              keyframes={track}
              playing
              value={time}
              onValueChange={editor.scrub}
              onFinish={() => setRiding(false)}
            />
          )}
          {!riding && (mode === 'orbit' ? <OrbitCamera ref={controls} /> : <FlyCamera ref={controls} speed={8} />)}
          {!riding && <ShotInScene editor={editor} />}
        </Canvas>
        <div className="monitor" hidden={riding} role="img" aria-label="The shot at the playhead">
          <Canvas flat frameloop="demand" camera={{ fov: 50 }} inert>
            <Field />
            <KeyframeCamera keyframes={track} value={time} enabled={!riding} transitionTime={0} />
          </Canvas>
        </div>
      </div>

      <Timeline editor={editor} />
      <Panel>
        <div className="row">
          <button aria-pressed={riding} onClick={toggleRide}>
            Ride
          </button>
          <Button disabled={!home || riding} onClick={goBack}>
            Back
          </Button>
          <button aria-pressed={!!shot.closed} onClick={() => editor.commit(toggleLoop(shot))}>
            Loop
          </button>
          <button aria-pressed={mode === 'fly'} onClick={() => setMode(mode === 'fly' ? 'orbit' : 'fly')}>
            Fly
          </button>
        </div>
        <UndoButtons {...editor} />
        <FileButtons shot={shot} input={file.input} />
        <Button disabled={shot === sample} onClick={() => open(sample)}>
          Reset
        </Button>
        <output aria-live="off">
          {time.toFixed(1)} / {track.duration.toFixed(1)} s
        </output>
        <KeyframeTools editor={editor} controls={controls} disabled={riding} onVisit={visit} />
        <Alert onDismiss={file.dismiss}>{file.error}</Alert>
        <Alert>{editor.problem}</Alert>
      </Panel>
    </Stage>
  )
}
