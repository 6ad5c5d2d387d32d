import { deref } from '../../core/ref.js'
import type { ElementOwner } from '../ElementOwner.js'
import { Press, type PressListener } from '../Press.js'
import type { Scope } from '../Scope.js'
import { share } from '../share.js'
import type { CanvasView } from '../CanvasView.js'
import type { HandleOptions, Pausable } from './options.js'

export interface PressHolder extends Pick<HandleOptions<never, never>, 'controls'> {
  canvas: CanvasView
  owner: ElementOwner
}

function pause(controls: Pausable, scope: Scope): void {
  if ('respectsClaims' in controls || !controls.enabled) return
  controls.enabled = false
  scope.add(() => (controls.enabled = true))
}

/** Keeps a press from the cameras, and lets Escape cancel it. The scope is closed just before the listener's `end`. */
export function holdPress(down: PointerEvent, holder: PressHolder, scope: Scope, listener: PressListener): Press {
  const { canvas, owner, controls } = holder
  const press = new Press(down, owner, {
    ...listener,
    end(cancelled) {
      scope.close()
      listener.end(cancelled)
    },
  })

  function onKey(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return
    // A dialog round the canvas should stay open.
    event.preventDefault()
    event.stopPropagation()
    press.abandon()
  }

  owner.claim(down.pointerId, scope, press)
  const paused = controls === undefined ? (canvas.defaultControls?.() ?? []) : [deref(controls) ?? []].flat()
  for (const each of paused) share(each, pause, scope)
  scope.on(canvas.element.ownerDocument, 'keydown', onKey, true)
  return press
}
