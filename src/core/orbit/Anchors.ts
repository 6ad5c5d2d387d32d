import { MathUtils, Vector3, type Vector2 } from 'three'
import type { CameraGesture } from '../camera/Intent.js'
import type { RigHost } from '../camera/Rig.js'
import type { View } from '../camera/View.js'
import type { DepthProbe, DepthHit } from './DepthProbe.js'
import type { Anchor } from './OrbitMoves.js'
import type { OrbitSettings } from './orbitOptions.js'

/** Finds what each gesture holds on to, with one pick, and keeps the focus at the depth of what the user is working on. */
export class Anchors {
  /** The last one that was found. */
  last?: Anchor
  /** False while the focus is only a guess, as it is after flying. */
  focusIsKnown = false
  readonly #ofGesture = new WeakMap<CameraGesture, Anchor>()

  constructor(
    private readonly host: RigHost<OrbitSettings>,
    private readonly probe: DepthProbe,
  ) {}

  /** `picks` is false for a gesture that acts about the focus. */
  of(gesture: CameraGesture, view: View, pixel: Vector2, picks: boolean): Anchor {
    const known = this.#ofGesture.get(gesture)
    if (known && !known.passed && (view.height || view.depthOf(known.point) > 0)) return known
    if (!picks) this.findFocus(view)
    const hit = picks ? this.probe.pick(view, pixel) : undefined
    if (hit && this.host.settings.pivot === 'pointer') this.#focusOn(view, hit.point)
    else if (!hit) this.#guessFocus(view)
    // Over the sky it takes the last depth, which is that of the focus.
    const anchor = this.#anchorAt(view, hit ?? { point: this.probe.pointAt(view, pixel, view.distance) })
    this.#ofGesture.set(gesture, anchor)
    return anchor
  }

  /** Moves a focus that is only a guess to whatever shows in the middle of the view, unless that is beyond `reach`. */
  findFocus(view: View, reach = this.host.settings.maxDistance): void {
    if (this.focusIsKnown) return
    const point = this.probe.pick(view, this.probe.centreOf(view))?.point ?? this.#middleOfScene()
    if (point) this.#focusOn(view, point, reach)
    this.focusIsKnown = true
  }

  #guessFocus(view: View): void {
    const middle = !this.focusIsKnown && this.#middleOfScene()
    if (middle) this.#focusOn(view, middle)
    this.focusIsKnown = true
  }

  #middleOfScene(): Vector3 | undefined {
    return this.probe.sceneBox()?.getCenter(new Vector3())
  }

  /** The focus stays on the line of sight, so the picture does not change. */
  #focusOn(view: View, point: Vector3, reach = this.host.settings.maxDistance): void {
    const depth = view.depthOf(point)
    if (depth > 0 && view.height) view.distance = depth
    else if (depth > 0 && depth <= reach) view.distance = Math.max(depth, this.host.settings.minDistance)
    this.focusIsKnown = true
  }

  /** A surface is close up at about the near plane, unless it is of a very different size from what that suits. */
  #anchorAt(view: View, { point, box }: DepthHit): Anchor {
    const { link, camera } = this.host
    const near = link.clipPlanes.nearOf(camera, view) || 0.1
    const size = box?.min.distanceTo(box.max)
    const closeUp = size
      ? MathUtils.clamp(near, size / 1e5, size / 100)
      : (this.last?.closeUp ?? Math.min(near, view.apparentDistance / 100))
    this.last = { point, box: box ?? this.last?.box, closeUp }
    return this.last
  }
}
