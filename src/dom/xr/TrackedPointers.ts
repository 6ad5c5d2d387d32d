import { cameraOnRay } from '../../core/xr/pointerCameras.js'
import { contactByHit } from '../drag/contacts.js'
import { viewOf } from '../CanvasView.js'
import { followTracked, isTouching, type TrackedEvent, type TrackedPress } from './followTracked.js'
import type { Grip } from '../drag/Grip.js'

/** Milliseconds between checks of a hover against the scene. These pointers move on every frame, and never rest. */
const RECHECK = 200
/** Metres along a ray in which nothing hides a handle, since the controller's own model is there. */
const CLEARANCE = 0.15

/** The grip that has each hit. A hit bubbles outwards, so the innermost grip has it first. */
const takers = /* @__PURE__ */ new WeakMap<object, object>()
const ofGrips = /* @__PURE__ */ new WeakMap<object, unknown>()

/** The XR controllers and hands on one grip. Each reports only its one nearest hit, so there are no rivals to rank. */
export class TrackedPointers<Value> {
  readonly #hovers = new Map<number, { checkedAt: number; inSight: boolean }>()
  #press?: TrackedPress

  static of<Value>(grip: Grip<Value>): TrackedPointers<Value> {
    if (!ofGrips.has(grip)) ofGrips.set(grip, new TrackedPointers(grip))
    return ofGrips.get(grip) as TrackedPointers<Value>
  }

  private constructor(private readonly grip: Grip<Value>) {}

  /** If the event starts a gesture, `first` runs as its first act. */
  report(event: TrackedEvent, first: () => void): void {
    const { grip } = this
    const { type, pointerId, intersection, timeStamp } = event
    if (this.#press?.hear(event) || type === 'pointerup') return
    const isFree = (takers.get(intersection) ?? grip) === grip && !grip.connection?.chooser.owner.claims.has(pointerId)
    if (type !== 'pointerout' && isFree && grip.takesInput) {
      takers.set(intersection, grip)
      const isDue =
        type === 'pointerdown' || timeStamp > (this.#hovers.get(pointerId)?.checkedAt ?? -Infinity) + RECHECK
      if (isDue) this.#hovers.set(pointerId, { checkedAt: timeStamp, inSight: this.#isInSight(event) })
    } else this.#hovers.delete(pointerId)

    grip.setState({ hovered: [...this.#hovers.values()].some(({ inSight }) => inSight) })
    if (type !== 'pointerdown' || !this.#hovers.get(pointerId)?.inSight) return
    const follow = () => (this.#press = followTracked(event, grip))
    grip.press(follow, () => this.#press!.start(), intersection.point, first)
  }

  /** What counts is the line from the controller, and not that from the eye. Nothing hides what a hand touches. */
  #isInSight(event: TrackedEvent): boolean {
    const { object, canvas } = this.grip.connection!
    const { point, distance } = event.intersection
    const contact = contactByHit(event.intersection, object, canvas)
    if (!contact || isTouching(event)) return !!contact
    const { view } = cameraOnRay(point)(event.ray.clone().recast(Math.min(CLEARANCE, distance / 2)), viewOf(canvas))
    return !this.grip.isBlocked(point, contact.hiddenBy === 'scene', [], view)
  }
}
