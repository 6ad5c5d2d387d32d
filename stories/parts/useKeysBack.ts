import { useRef, type FocusEvent, type MouseEvent } from 'react'

const quietly = { preventScroll: true }

/**
 * Handlers for a stage whose hint names keys. A click on a button would keep those keys from the scene, so focus goes
 * back: to the camera if the hint names W, and otherwise to whatever in the scene last had it.
 * Someone who presses a button by keyboard stays on it.
 */
export function useKeysBack() {
  const lastHandle = useRef<HTMLElement>(undefined)
  const watcher = useRef<MutationObserver>(undefined)

  function giveKeysBack(stage: HTMLElement, button: HTMLElement) {
    const keys = [...stage.querySelectorAll('.hint kbd')].map((key) => key.textContent)
    // The button's own handler may have sent focus elsewhere. Safari leaves it on the body.
    if (!keys.length || (document.activeElement !== button && document.activeElement !== document.body)) return
    const camera = stage.querySelector('canvas')?.closest<HTMLElement>('[tabindex]')
    const handle = keys.includes('W') ? undefined : lastHandle.current
    camera?.focus(quietly)
    handle?.focus(quietly)

    // The click may yet remove that handle, once the scene has rendered.
    watcher.current?.disconnect()
    watcher.current = new MutationObserver(() => {
      if (handle?.isConnected === false && document.activeElement === document.body) camera?.focus(quietly)
    })
    watcher.current.observe(stage, { childList: true, subtree: true })
  }

  return {
    onFocus({ target, currentTarget: stage }: FocusEvent<HTMLElement>) {
      const scene = stage.querySelector('canvas')?.parentElement?.parentElement
      if (scene?.contains(target) && !target.matches('button')) lastHandle.current = target
    },
    onClick({ target, currentTarget: stage, detail: clicks }: MouseEvent<HTMLElement>) {
      const button = (target as Element).closest('button')
      // By then the hint is the one that the click has brought.
      if (button && clicks) queueMicrotask(() => giveKeysBack(stage, button))
    },
  }
}
