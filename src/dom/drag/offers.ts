// A grip offers to take each of the page's pointers that is on it, and the element's `GripChooser` picks one offer.
import type { Intersection } from 'three'
import { contactByHit, contactByLabel, contactByPath, type Contact } from './contacts.js'
import { followPress } from './followPress.js'
import type { Grip } from './Grip.js'
import type { Offer } from './GripChooser.js'

/** For a pointer that has gone down or moved on the grip. If it wins a press, `first` runs as the gesture's first act. */
export function offerByHit<Value>(grip: Grip<Value>, event: PointerEvent, hit: Intersection, first?: () => void) {
  if (!grip.takesInput) return undefined
  const { object, canvas } = grip.connection!
  return offerOf(grip, event, contactByHit(hit, object, canvas), first)
}

/** For a press on the grip's label, or near its path, which no hit reports. */
export function offerWithoutHit<Value>(grip: Grip<Value>, event: PointerEvent, overlay: Element[]) {
  if (!(overlay.length || grip.settings?.clickToMove) || !grip.takesInput) return undefined
  const { object, canvas } = grip.connection!
  const contact = overlay.length
    ? contactByLabel(event, overlay, object, canvas)
    : contactByPath(event, grip.drag, object, canvas)
  return offerOf(grip, event, contact, contact?.first)
}

function offerOf<Value>(
  grip: Grip<Value>,
  event: PointerEvent,
  contact?: Contact,
  first?: () => void,
): Offer | undefined {
  if (!contact) return undefined
  const { point, rank, hiddenBy } = contact
  const { object } = grip.connection!
  let nesting = 0
  object.traverseAncestors(() => nesting++)
  return {
    object,
    rank: { ...rank, priority: grip.settings!.priority, nesting },
    isBlocked: (rivals) => hiddenBy !== 'nothing' && grip.isBlocked(point, hiddenBy === 'scene', rivals),
    setHovered: grip.setHovered,
    take() {
      const pointer = grip.sample(event)
      if (pointer)
        grip.press(
          () => followPress(event, grip),
          () => pointer,
          point,
          first,
        )
    },
  }
}
