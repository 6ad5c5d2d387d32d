import { takeInHand } from '../../core/inHand.js'
import { onSteer } from '../../core/steering.js'
import type { Press } from '../Press.js'
import { Scope } from '../Scope.js'
import { aimOf, keysOf, sampleOf, viewOf } from '../CanvasView.js'
import type { Grip } from './Grip.js'
import { holdPress } from './holdPress.js'
import { isOnButton, isOverScene, isStillDown } from './pagePointer.js'

/**
 * Feeds a grip's drag with the moves of a mouse, a pen or a finger, and ends or cancels it. For a handle that has been
 * picked up, `onCarry` hears whether it now has a place in the scene. With none, a release cancels.
 */
export function followPress<Value>(
  down: PointerEvent,
  grip: Grip<Value>,
  onCarry?: (hasPlace: boolean) => void,
): Press {
  const { drag } = grip
  const { object, canvas, chooser } = grip.connection!
  const { owner } = chooser
  const document = canvas.element.ownerDocument
  const scope = new Scope()
  const toAim = aimOf(canvas, down).sub({ x: down.clientX, y: down.clientY })
  let keys = keysOf(down)
  let isMarked = false
  let hasPlace = false

  function move(steered?: boolean): void {
    const sample = press.dragging && sampleOf(canvas, object.parent, down, press.position.clone().add(toAim))
    if (!sample) return
    if (!isMarked) {
      isMarked = true
      owner.mark('grabbing', scope)
      grip.setState({ dragging: true })
    }
    const isAway = onCarry && !isOverScene(canvas, press.position, down.target)
    press.carriesNothing = isAway
    if (isAway) drag.hideGuides?.()
    // Where its constraint finds nothing under the pointer, a handle stays at its last place.
    hasPlace = !isAway && (drag.move({ ...sample, keys }, steered) || hasPlace)
    if (drag.value.gesture) onCarry?.(hasPlace)
  }

  function beforeSteering(): void {
    if (press.dragging) drag.allowForCamera(viewOf(canvas, object.parent))
  }

  /** Flying away with a handle held is a drag too. */
  function afterSteering(): void {
    if (!press.dragging && drag.driftIn(viewOf(canvas, object.parent)) >= press.slop) press.startDragging()
    move(true)
  }

  function onKey(event: KeyboardEvent): void {
    keys = keysOf(event)
    if (/^(Shift|Alt|Control|Meta)$/.test(event.key)) move()
    // On Windows, Alt would open the browser's menu, and that takes the focus away.
    if (event.key === 'Alt') event.preventDefault()
  }

  const press = holdPress(down, { canvas, owner, controls: grip.settings!.controls }, scope, {
    drag(_, event) {
      keys = keysOf(event)
      move()
    },
    // A click that slips inside a palette's button is still that button's click.
    waitsAt: (position) => !!onCarry && isOnButton(down, position),
    end(abandoned) {
      const cancelled = abandoned || (!!onCarry && !hasPlace)
      onCarry?.(!cancelled)
      grip.release(cancelled)
      if (cancelled && !abandoned && press.dragging && !press.carriesNothing) grip.settings?.onNoRoom?.()
    },
  })

  scope.on(document, 'keydown', onKey, true)
  scope.on(document, 'keyup', onKey, true)
  scope.add(takeInHand(object))
  scope.add(onSteer(canvas.camera(), beforeSteering, afterSteering))
  // three's PointerLockControls cannot be paused, and would turn the view by the same moves.
  if (document.pointerLockElement) scope.on(document, 'mousemove', (event) => event.stopPropagation(), true)
  // @react-three/xr's `<PointerEvents>` reports a press on the next frame, when a tap may be over.
  else if (!down.eventPhase && !isStillDown(down, canvas.element)) queueMicrotask(() => press.lift())
  return press
}
