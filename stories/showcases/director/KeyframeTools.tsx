import type { CameraController, Pose } from 'dollygrip'
import { useEffect, type RefObject } from 'react'
import { Vector3 } from 'three'
import { Button } from '../../parts/Button.js'
import { addAfter, change, remove } from './shot.js'
import { Slider } from './Slider.js'
import type { Editor } from './useEditor.js'

interface KeyframeToolsProps {
  editor: Editor
  /** The camera that the user edits with. */
  controls: RefObject<CameraController | null>
  disabled: boolean
  onVisit: (pose: Pose) => void
}

/** What can be done with the selected keyframe. */
export function KeyframeTools({ editor, controls, disabled, onVisit }: KeyframeToolsProps) {
  const { shot, track, selected, commit } = editor
  const pose = track.poseAt(track.times[selected])
  const fov = Math.round(pose.fov)
  const view = () => controls.current!.getPose()

  // A view that stands at a keyframe looks through its lens, whether the slider or an undo has changed that.
  useEffect(() => {
    const camera = controls.current
    if (!camera) return
    const here = new Vector3(...camera.getPose().position)
    const poses = [track.times[selected], ...track.times].map((time) => track.poseAt(time))
    const visited = poses.find(({ position }) => here.distanceTo(new Vector3(...position)) < 1e-6)
    if (visited && visited.fov !== camera.getPose().fov) camera.setPose({ fov: visited.fov })
  }, [controls, track, selected])

  return (
    <fieldset className="tools" disabled={disabled} aria-label={`Keyframe ${selected + 1}`}>
      <button onClick={() => onVisit(pose)}>Go to {selected + 1}</button>
      <button onClick={() => commit(change(shot, selected, { roll: undefined, height: undefined, ...view() }))}>
        Replace with view
      </button>
      <button onClick={() => commit(addAfter(shot, selected, view()), selected + 1)}>Add view after</button>
      <Button disabled={shot.keyframes.length < 2} onClick={() => commit(remove(shot, selected))}>
        Delete
      </Button>
      <label className="row">
        Lens
        <Slider
          min={10}
          max={100}
          value={fov}
          onChange={(degrees) => editor.preview(change(shot, selected, { fov: degrees }))}
          onChangeEnd={editor.finish}
          onCancel={editor.cancel}
        />
        <span aria-hidden>{fov}°</span>
      </label>
    </fieldset>
  )
}
