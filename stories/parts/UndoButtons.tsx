import { useEffect } from 'react'
import { Button } from './Button.js'
import { useHeld } from './useHeld.js'

/** Undo and Redo, which Ctrl+Z and Ctrl+Shift+Z or Ctrl+Y press too. A text field keeps those keys for itself. */
export function UndoButtons({ undo, redo }: { undo?: () => void; redo?: () => void }) {
  const held = useHeld()
  // A gesture that went on after an undo would commit in the place of the edit that was undone.
  function betweenGestures(action?: () => void) {
    if (!held.size) action?.()
  }

  useEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      const key = event.key?.toLowerCase()
      const isTyping = document.activeElement?.matches(
        'textarea, input:not([type=range], [type=checkbox], [type=radio], [type=file])',
      )
      if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y') || isTyping) return
      event.preventDefault()
      betweenGestures(key === 'y' || event.shiftKey ? redo : undo)
    }
    addEventListener('keydown', onKeyDown)
    return () => removeEventListener('keydown', onKeyDown)
  })

  return (
    <div className="row">
      <Button disabled={!undo} onClick={() => betweenGestures(undo)}>
        Undo
      </Button>
      <Button disabled={!redo} onClick={() => betweenGestures(redo)}>
        Redo
      </Button>
    </div>
  )
}
