import { useEffect, useMemo, useState } from 'react'
import { useHistory } from '../../parts/useHistory.js'
import { trackOf, type Shot } from './shot.js'

export type Editor = ReturnType<typeof useEditor>

/** The shot with its history, the selected keyframe and the playhead. An edit puts the playhead on its keyframe. */
export function useEditor(initial: Shot) {
  const history = useHistory(initial)
  const { value: shot, committed, undo, redo } = history
  const track = useMemo(() => trackOf(shot), [shot])
  const [playhead, scrub] = useState(0)
  const [chosen, choose] = useState(0)
  const selected = Math.min(chosen, shot.keyframes.length - 1)

  function select(index: number, { keyframes } = shot) {
    choose(index)
    scrub((keyframes[index] ?? keyframes.at(-1)).time)
  }

  useEffect(() => {
    function onKeyDown({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent) {
      if (!(ctrlKey || metaKey) || key.toLowerCase() !== 'z') return
      if (shiftKey) redo?.()
      else undo?.()
    }
    addEventListener('keydown', onKeyDown)
    return () => removeEventListener('keydown', onKeyDown)
  })

  return {
    shot,
    committed,
    track,
    selected,
    time: Math.min(playhead, track.duration),
    undo,
    redo,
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
  }
}
