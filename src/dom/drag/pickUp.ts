import { posePosition } from '../../core/drag/poseMatrix.js'
import { middleOf, sampleOf } from '../CanvasView.js'
import { followPress } from './followPress.js'
import type { Grip } from './Grip.js'
import { isStillDown } from './pagePointer.js'

/** Takes over a press from elsewhere in the page. Any other event puts the handle down in the middle of the view. */
export function pickUp<Value>(grip: Grip<Value>, event: PointerEvent, onCarry: (hasPlace: boolean) => void): void {
  const { drag } = grip
  const { object, canvas } = grip.connection ?? {}
  const pointer = canvas && drag.constraint && sampleOf(canvas, object!.parent, event, middleOf(canvas.viewport))
  grip.beginGesture().pickedUp = true
  drag.value.startDragging()
  if (!pointer || !drag.value.gesture) return drag.cancel()

  drag.begin(pointer, object!, posePosition(drag.constraint!, drag.value.latest!))
  const isPress = event.type === 'pointerdown'
  if (isPress && isStillDown(event, canvas.element)) grip.held = followPress(event, grip, onCarry)
  else if (isPress) drag.cancel()
  else if (drag.move(pointer)) {
    onCarry(true)
    grip.release(false)
  } else {
    drag.cancel()
    grip.settings?.onNoRoom?.()
  }
}
