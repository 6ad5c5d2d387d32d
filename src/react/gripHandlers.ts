import type { Intersection } from 'three'
import type { ThreeEvent } from '@react-three/fiber'
import type { TrackedEvent } from '../dom/xr/followTracked.js'
import type { Grip } from '../dom/drag/Grip.js'
import { offerByHit } from '../dom/drag/offers.js'
import { TrackedPointers } from '../dom/xr/TrackedPointers.js'

export interface DragHandlers {
  onPointerDown: (event: ThreeEvent<PointerEvent>) => void
  onPointerMove: (event: ThreeEvent<PointerEvent>) => void
  onPointerUp: (event: ThreeEvent<PointerEvent>) => void
  onPointerOut: (event: ThreeEvent<PointerEvent>) => void
}

/** Passes the scene's hits on to a grip. `firstAct` gives what a press should do before the drag begins. */
export function gripHandlers<Value>(grip: Grip<Value>, firstAct?: (hit: Intersection) => void): DragHandlers {
  /** `ofPage` is what to do with a mouse, a pen or a finger. */
  const handler =
    (ofPage?: (event: PointerEvent, hit: Intersection, first: () => void) => void) =>
    (event: ThreeEvent<PointerEvent>) => {
      const { nativeEvent } = event
      // fiber's event is a copy of the hit. One from @react-three/xr, even for a mouse, holds the hit instead.
      const tracked = event as unknown as TrackedEvent
      const intersection: Intersection | undefined = tracked.intersection
      const hit = intersection ?? event
      const first = () => firstAct?.(intersection ?? event.intersections.find(({ object }) => object === event.object)!)
      if (intersection && !('clientX' in nativeEvent)) TrackedPointers.of(grip).report(tracked, first)
      // A test renderer's events come from no pointer.
      else if (nativeEvent) ofPage?.(nativeEvent, hit, first)
    }
  const report = handler((event, hit, first) => {
    const offer = offerByHit(grip, event, hit, first)
    if (offer) grip.connection!.chooser.offer(event, offer)
  })
  return {
    onPointerDown: report,
    onPointerMove: report,
    onPointerUp: handler(),
    onPointerOut: handler(() => grip.unhover()),
  }
}
