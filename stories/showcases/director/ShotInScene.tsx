import { PathEditor, type PathEditorApi } from 'dollygrip/editor'
import { useEffect, useMemo, useRef } from 'react'
import { colors } from '../../parts/scenery.js'
import { Frustum } from './Frustum.js'
import { followPathEdit } from './shot.js'
import type { Editor } from './useEditor.js'

/** The path with its points to drag, a frustum for each keyframe, and one for the playhead. */
export function ShotInScene({ editor }: { editor: Editor }) {
  const { shot, committed, track, time, selected } = editor
  const path = useRef<PathEditorApi>(null)
  useEffect(() => path.current?.select(selected), [selected])
  const shape = useMemo(
    () => ({ points: shot.keyframes.map(({ position }) => position), closed: shot.closed, smooth: true }),
    [shot],
  )
  return (
    <>
      <PathEditor
        value={shape}
        onSelect={(index) => index !== selected && editor.select(index)}
        onChange={({ points }, edit) =>
          'index' in edit && editor.preview(followPathEdit(committed, points, edit), edit.index)
        }
        onChangeEnd={({ points }, edit) =>
          'index' in edit && editor.commit(followPathEdit(committed, points, edit), edit.index)
        }
        apiRef={path}
        toolbar={false}
        aria-label="Camera path"
      />
      {track.times.map((arrival, index) => (
        <Frustum
          key={index}
          name={`keyframe ${index + 1}`}
          pose={track.poseAt(arrival)}
          color={index === selected ? colors.blue : colors.track}
        />
      ))}
      <Frustum name="playhead" pose={track.poseAt(time)} color={colors.orange} />
    </>
  )
}
