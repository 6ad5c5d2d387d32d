import { useLayoutEffect, useRef, useState } from 'react'
import { useStoredHistory } from '../../parts/useStored.js'
import { layoutFormat } from './layouts.js'
import type { Edit } from './plan.js'

/** The stored plan. Any number of `edit`s show at once, and `commit` then makes one undo entry of them. */
export function usePlan() {
  const {
    value: plan,
    committed,
    undo,
    redo,
    problem,
    ...history
  } = useStoredHistory('dollygrip room planner', layoutFormat)
  // Several edits can come before React renders, and each has to build on the last.
  const latest = useRef(plan)
  useLayoutEffect(() => void (latest.current = plan), [plan])
  const [notice, setNotice] = useState({ text: '', about: plan })

  function edit(change: Edit) {
    latest.current = change(latest.current)
    history.preview(latest.current)
  }

  function commit() {
    history.commit(latest.current)
  }

  function apply(change: Edit) {
    edit(change)
    commit()
  }

  return {
    plan,
    committed,
    edit,
    commit,
    /** An edit that is an undo entry by itself. */
    apply,
    undo,
    redo,
    problem,
    /** Tells the user something, until the plan next changes. */
    say: (text: string) => setNotice({ text, about: latest.current }),
    notice: notice.about === plan ? notice.text : '',
  }
}
