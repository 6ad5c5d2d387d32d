import { useState } from 'react'

/** State with undo. `preview` is for `onChange`, and `commit` is for `onChangeEnd`. */
export function useHistory<T>(initial: T) {
  const [{ entries, index, value }, set] = useState({ entries: [initial], index: 0, value: initial })
  const go = (to: number) => set({ entries, index: to, value: entries[to] })
  return {
    value,
    /** The value without the change that is being previewed. */
    committed: entries[index],
    preview: (next: T) => set((state) => ({ ...state, value: next })),
    commit: (next: T) =>
      set((state) => ({
        entries: [...state.entries.slice(0, state.index + 1), next],
        index: state.index + 1,
        value: next,
      })),
    reset: () => set({ entries: [initial], index: 0, value: initial }),
    undo: index > 0 ? () => go(index - 1) : undefined,
    redo: index < entries.length - 1 ? () => go(index + 1) : undefined,
  }
}
