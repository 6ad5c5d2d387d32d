/** The things that one tab stop serves in turn: a group's items, a gizmo's grips or a path's points. */
export interface Navigation {
  /** Goes on to the next (1), or back to the one before (-1). */
  goBy(count: number): void
  /** What other keys do, by their `key`. One that is pressed with Ctrl or Meta is named as in `Ctrl+a`. */
  commands?: Record<string, (() => void) | undefined>
}

const counts: Record<string, number | undefined> = { PageDown: 1, ']': 1, PageUp: -1, '[': -1 }

/** Acts on a key, unless the app has. It is true if the key was taken, and then nothing else gets it. */
export function navigate(event: KeyboardEvent, navigation: Navigation): boolean {
  // Many layouts type brackets with AltGr, which counts as both Ctrl and Alt.
  const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey)
  const name = isShortcut ? `Ctrl+${event.key.toLowerCase()}` : event.key
  const count = counts[name]
  const action = count ? () => navigation.goBy(count) : navigation.commands?.[name]
  if (!action || event.defaultPrevented) return false
  event.preventDefault()
  // A dialog round the canvas should stay open, and a camera should not move.
  event.stopPropagation()
  action()
  return true
}
