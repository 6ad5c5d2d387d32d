import { useState } from 'react'

/**
 * State with undo. `preview` is for `onChange`, and `commit` is for `onChangeEnd`.
 * `onStep` is given the value after each commit, undo and redo.
 */
export function useHistory<T>(initial: T, onStep?: (value: T) => void) {
  const [{ entries, index, value }, set] = useState({ entries: [initial], index: 0, value: initial })

  function go(to: number) {
    set({ entries, index: to, value: entries[to] })
    onStep?.(entries[to])
  }
  function adopt(next: T) {
    set((state) => ({
      entries: [...state.entries.slice(0, state.index + 1), next],
      index: state.index + 1,
      value: next,
    }))
  }

  return {
    value,
    /** The value without the change that is being previewed. */
    committed: entries[index],
    preview: (next: T) => set((state) => ({ ...state, value: next })),
    commit: (next: T) => {
      adopt(next)
      onStep?.(next)
    },
    /** Makes a step of a change that came from elsewhere, of which `onStep` need not hear. */
    adopt,
    reset: () => set({ entries: [initial], index: 0, value: initial }),
    undo: index > 0 ? () => go(index - 1) : undefined,
    redo: index < entries.length - 1 ? () => go(index + 1) : undefined,
  }
}
