// A camera that followed an object while it was dragged would carry it out from under the pointer, again on every move.
// So a handle says here what it holds, and a follow camera waits.
import type { Object3D } from 'three'
import { isPartOf } from './pick/visibility.js'

interface HeldObject {
  object: Object3D
  /** Each is called once, as the pointer lets go. */
  onRelease: Set<() => void>
}

const inHand = /* @__PURE__ */ new Set<HeldObject>()

/** Says that a pointer holds an object, until the function that it returns is called. */
export function takeInHand(object: Object3D): () => void {
  const held: HeldObject = { object, onRelease: new Set() }
  inHand.add(held)
  return () => {
    inHand.delete(held)
    for (const listener of held.onRelease) listener()
  }
}

/** What a pointer holds, if that is this object or a group that it is in. */
export function findHeld(object: Object3D): HeldObject | undefined {
  return [...inHand].find((held) => isPartOf(object, held.object))
}
