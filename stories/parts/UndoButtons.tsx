import { useEffect } from 'react'
import { Button } from './Button.js'

/** Undo and Redo, which Ctrl+Z and Ctrl+Shift+Z or Ctrl+Y press too. A text field keeps those keys for itself. */
export function UndoButtons({ undo, redo }: { undo?: () => void; redo?: () => void }) {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      const key = event.key?.toLowerCase()
      const isTyping = document.activeElement?.matches('textarea, input:not([type=range], [type=checkbox])')
      if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y') || isTyping) return
      event.preventDefault()
      const action = key === 'y' || event.shiftKey ? redo : undo
      action?.()
    }
    addEventListener('keydown', onKeyDown)
    return () => removeEventListener('keydown', onKeyDown)
  }, [undo, redo])

  return (
    <div className="row">
      <Button disabled={!undo} onClick={undo}>
        Undo
      </Button>
      <Button disabled={!redo} onClick={redo}>
        Redo
      </Button>
    </div>
  )
}
