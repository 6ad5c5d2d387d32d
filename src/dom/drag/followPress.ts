import type { Object3D } from 'three'
import type { Drag } from '../../core/drag/Drag.js'
import { onSteer } from '../../core/steering.js'
import type { ElementOwner } from '../ElementOwner.js'
import { Press } from '../Press.js'
import { Scope } from '../Scope.js'
import { share } from '../share.js'
import { aimOf, keysOf, sampleOf, viewOf, type CanvasView } from './CanvasView.js'
import type { Pausable } from './options.js'

export interface PressedGrip<Value> {
  drag: Drag<Value>
  object: Object3D
  canvas: CanvasView
  owner: ElementOwner
  /** They are paused until the press ends. */
  controls: Pausable[]
  onDragging(): void
  /** Called once, before the drag is ended or cancelled. */
  onRelease(cancelled: boolean): void
}

function pause(controls: Pausable, scope: Scope): void {
  if ('respectsClaims' in controls || !controls.enabled) return
  controls.enabled = false
  scope.add(() => (controls.enabled = true))
}

/** Feeds a drag that has begun with the moves of a mouse, a pen or a finger, and ends or cancels it. */
export function followPress<Value>(down: PointerEvent, grip: PressedGrip<Value>): Press {
  const { drag, object, canvas, owner } = grip
  const document = canvas.element.ownerDocument
  const scope = new Scope()
  const toAim = aimOf(canvas, down).sub({ x: down.clientX, y: down.clientY })
  let keys = keysOf(down)

  function move(steered?: boolean): void {
    const sample = press.dragging && sampleOf(canvas, object.parent, down, press.position.clone().add(toAim))
    if (sample) drag.move({ ...sample, keys }, steered)
  }

  function onKey(event: KeyboardEvent): void {
    keys = keysOf(event)
    if (/^(Shift|Alt|Control|Meta)$/.test(event.key)) move()
    if (event.key !== 'Escape' || event.type !== 'keydown') return
    // A dialog round the canvas should stay open.
    event.preventDefault()
    event.stopPropagation()
    press.abandon()
  }

  const press = new Press(down, owner, {
    drag(_, event) {
      if (!drag.value.gesture?.dragged) {
        owner.mark('grabbing', scope)
        grip.onDragging()
      }
      keys = keysOf(event)
      move()
    },
    end(cancelled) {
      scope.close()
      grip.onRelease(cancelled)
      if (cancelled) drag.cancel()
      else drag.end()
    },
  })

  owner.claim(down.pointerId, scope, press)
  for (const controls of grip.controls) share(controls, pause, scope)
  scope.on(document, 'keydown', onKey, true)
  scope.on(document, 'keyup', onKey, true)
  const beforeSteering = () => drag.allowForCamera(viewOf(canvas, object.parent))
  scope.add(onSteer(canvas.camera(), beforeSteering, () => move(true)))
  // three's PointerLockControls cannot be paused, and would turn the view by the same moves.
  if (document.pointerLockElement) scope.on(document, 'mousemove', (event) => event.stopPropagation(), true)
  return press
}
