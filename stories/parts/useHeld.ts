import { useEffect, useState } from 'react'

export const movesAHandle = (key: string) => /^(Arrow|Page|Home|End)/.test(key)

/** The pointers that are down, and the held keys that can move a handle. With none, no gesture is under way. */
export function useHeld(): ReadonlySet<number | string> {
  const [held] = useState(() => new Set<number | string>())
  useEffect(() => {
    const listening = new AbortController()
    const options = { capture: true, signal: listening.signal }

    function note(id: number | string, isDown: boolean, { target }: Event) {
      // The list that a <select> opens keeps the release to itself.
      if (isDown && !(target instanceof HTMLSelectElement)) held.add(id)
      else held.delete(id)
    }
    function onPointer(event: PointerEvent) {
      note(event.pointerId, (event.buttons & 1) === 1, event)
    }
    function onKey(event: KeyboardEvent) {
      if (movesAHandle(event.key)) note(event.key, event.type === 'keydown', event)
      // macOS reports no other key's release while Command is down.
      if (event.key === 'Meta' && event.type === 'keyup')
        held.forEach((id) => typeof id === 'string' && held.delete(id))
    }

    for (const type of ['pointerdown', 'pointermove', 'pointerup'] as const) addEventListener(type, onPointer, options)
    for (const type of ['keydown', 'keyup'] as const) addEventListener(type, onKey, options)
    addEventListener('pointercancel', ({ pointerId }) => held.delete(pointerId), options)
    addEventListener('blur', () => held.clear(), { signal: listening.signal })
    return () => listening.abort()
  }, [held])
  return held
}
