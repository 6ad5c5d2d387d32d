import { useRef, type FocusEvent, type MouseEvent } from 'react'

const quietly = { preventScroll: true }

/**
 * Handlers for a stage whose hint names keys. A click on a button would keep those keys from the scene, so focus goes
 * back to the handle that had it, or else to the camera. Someone who presses the button by keyboard stays on it.
 */
export function useKeysBack() {
  const lastInScene = useRef<HTMLElement>(undefined)
  const watcher = useRef<MutationObserver>(undefined)
  return {
    onFocus({ target }: FocusEvent<HTMLElement>) {
      if (!target.closest('button, .card')) lastInScene.current = target
    },
    onClick({ target, currentTarget: stage, detail: clicks }: MouseEvent<HTMLElement>) {
      const button = (target as Element).closest('button')
      if (!button || !clicks || !stage.querySelector('.hint kbd')) return
      // The button's own handler may have sent focus elsewhere. Safari leaves it on the body.
      if (document.activeElement !== button && document.activeElement !== document.body) return
      const camera = stage.querySelector('canvas')?.closest<HTMLElement>('[tabindex]')
      const handle = lastInScene.current
      camera?.focus(quietly)
      handle?.focus(quietly)
      // The click may remove that handle, once the scene has rendered.
      watcher.current?.disconnect()
      watcher.current = new MutationObserver(() => {
        if (!handle?.isConnected && document.activeElement === document.body) camera?.focus(quietly)
      })
      watcher.current.observe(stage, { childList: true, subtree: true })
    },
  }
}
