import { useMemo, useState, useSyncExternalStore } from 'react'
import { useHistory } from './useHistory.js'

/** How a value is kept as JSON. Items that cannot be read, perhaps from a later release, are written back as they were. */
export interface Format<T> {
  /** The value when nothing is stored. */
  initial: T
  /** It throws if it can read nothing. */
  read(stored: unknown): { value: T; unread: unknown[] }
  write(value: T, unread: unknown[]): unknown
}

/** Parts a stored list into the items that pass a check, and those that fail it or make it throw. */
export function sift<Item>(list: unknown, check: (item: Item) => unknown) {
  function passes(item: Item) {
    try {
      return check(item)
    } catch {
      return false
    }
  }
  const items = list as Item[]
  return { value: items.filter(passes), unread: items.filter((item) => !passes(item)) }
}

function textAt(key: string): string | null {
  try {
    return localStorage.getItem(key)
  } catch {
    return null
  }
}

function parse<T>(text: string | null, format: Format<T>): { value: T; unread: unknown[]; brokenText?: string } {
  if (text === null) return { value: format.initial, unread: [] }
  try {
    return format.read(JSON.parse(text))
  } catch {
    return { value: format.initial, unread: [], brokenText: text }
  }
}

/** A page that comes back from the browser's history has missed the events of other tabs. */
function subscribe(onChange: () => void) {
  const types = ['storage', 'pageshow']
  types.forEach((type) => addEventListener(type, onChange))
  return () => types.forEach((type) => removeEventListener(type, onChange))
}

/**
 * A value that the browser keeps. Every tab shows the latest, so none saves over what another has done.
 * `problem` is a sentence for the user, if something cannot be read or kept. `format` must not change between renders.
 */
export function useStored<T>(key: string, format: Format<T>) {
  const text = useSyncExternalStore(subscribe, () => textAt(key))
  const parsed = useMemo(() => parse(text, format), [text, format])
  // What this tab last saved under each key stands for as long as the storage holds the `text` that it left there.
  const [saves, setSaves] = useState<Record<string, { value: T; text: string | null; refused: boolean }>>({})
  const own = saves[key]?.text === text ? saves[key] : undefined

  function save(value: T) {
    let refused = false
    try {
      if (parsed.brokenText) localStorage.setItem(`${key}, unreadable at ${Date.now()}`, parsed.brokenText)
      localStorage.setItem(key, JSON.stringify(format.write(value, parsed.unread)))
    } catch {
      refused = true
    }
    const saved = { value, text: textAt(key), refused }
    setSaves((others) => ({ ...others, [key]: saved }))
  }

  function problem() {
    const count = parsed.unread.length
    if (own?.refused) return 'This browser’s storage is full or blocked, so a reload will lose this.'
    if (parsed.brokenText) return 'What this browser had stored cannot be read. It is kept, but not shown.'
    if (count === 1) return 'One stored item cannot be read. It is kept, but not shown.'
    return count ? `${count} stored items cannot be read. They are kept, but not shown.` : undefined
  }

  return { value: (own ?? parsed).value, save, problem: problem() }
}

/** `useHistory` of a stored value. Each step is saved, and a change in another tab is a step here too. */
export function useStoredHistory<T>(key: string, format: Format<T>) {
  const { value, save, problem } = useStored(key, format)
  const history = useHistory(value, save)
  if (value !== history.committed) history.adopt(value)
  return { ...history, problem }
}
