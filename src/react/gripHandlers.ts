import type { ThreeEvent } from '@react-three/fiber'
import type { Grip } from '../dom/drag/Grip.js'

export interface DragHandlers {
  onPointerDown: (event: ThreeEvent<PointerEvent>) => void
  onPointerMove: (event: ThreeEvent<PointerEvent>) => void
  onPointerOut: (event: ThreeEvent<PointerEvent>) => void
}

/** Passes fiber's hits on to a grip. `firstAct` gives what a press should do before the drag begins. */
export function gripHandlers<Value>(
  grip: Grip<Value>,
  firstAct?: (event: ThreeEvent<PointerEvent>) => void,
): DragHandlers {
  // A test renderer's events come from no pointer.
  const report = (event: ThreeEvent<PointerEvent>) =>
    event.nativeEvent && grip.report(event.nativeEvent, event, () => firstAct?.(event))
  return { onPointerDown: report, onPointerMove: report, onPointerOut: () => grip.unhover() }
}
