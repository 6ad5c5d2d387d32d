import { useEffect } from 'react'

/** Acts on a plain press of a key anywhere on the page, unless a gesture or a control has used it. */
export function useKey(key: string, action: () => void) {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey && !event.defaultPrevented
      if (isPlain && event.key?.toLowerCase() === key.toLowerCase()) action()
    }
    addEventListener('keydown', onKeyDown)
    return () => removeEventListener('keydown', onKeyDown)
  })
}
