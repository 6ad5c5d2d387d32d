import { useMemo, useState } from 'react'
import { useStoredHistory } from '../../parts/useStored.js'
import { trackOf, type Shot } from './shot.js'
import { shotFormat } from './storedShot.js'

export type Editor = ReturnType<typeof useEditor>

/** The shot with its history, the selected keyframe and the playhead. An edit puts the playhead on its keyframe. */
export function useEditor() {
  const history = useStoredHistory('dollygrip camera-path editor', shotFormat)
  const { value: shot, committed, undo, redo, problem } = history
  const track = useMemo(() => trackOf(shot), [shot])
  const [playhead, scrub] = useState(0)
  const [chosen, choose] = useState(0)
  const selected = Math.min(chosen, shot.keyframes.length - 1)

  function select(index: number, { keyframes } = shot) {
    choose(index)
    scrub((keyframes[index] ?? keyframes.at(-1)).time)
  }

  return {
    shot,
    committed,
    track,
    selected,
    time: Math.min(playhead, track.duration),
    undo,
    redo,
    problem,
    scrub,
    select,
    /** Shows an edit that is under way. */
    preview: (next: Shot, index = selected) => {
      history.preview(next)
      select(index, next)
    },
    commit: (next: Shot, index = selected) => {
      history.commit(next)
      select(index, next)
    },
    /** Makes one undo entry of what has been previewed. */
    finish: () => {
      if (shot !== committed) history.commit(shot)
    },
    /** Drops what has been previewed. */
    cancel: () => {
      history.preview(committed)
      select(selected, committed)
    },
  }
}
