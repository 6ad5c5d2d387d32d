import { MathUtils, Vector3, type Vector2 } from 'three'
import type { CameraGesture } from '../camera/Intent.js'
import type { RigHost } from '../camera/Rig.js'
import type { View } from '../camera/View.js'
import { Background } from './Background.js'
import type { DepthProbe, DepthHit } from './DepthProbe.js'
import type { Anchor } from './OrbitMoves.js'
import type { OrbitSettings } from './orbitOptions.js'

/**
 * What a gesture looks for: the `'focus'`, with no pick, or what is `'under'` its pixel. Where that is the background,
 * it may go on to look `'near'` the pixel, or in the `'middle'` of the view.
 */
type Seeks = 'focus' | 'under' | 'near' | 'middle'

/** Finds what each gesture holds on to, once, and keeps the focus at the depth of what the user is working on. */
export class Anchors {
  /** The last one that was found. */
  last?: Anchor
  /** False while the focus is only a guess, as it is after flying. */
  focusIsKnown = false
  readonly #background: Background
  readonly #ofGesture = new WeakMap<CameraGesture, Anchor>()

  constructor(
    private readonly host: RigHost<OrbitSettings>,
    private readonly probe: DepthProbe,
  ) {
    this.#background = new Background(host, probe)
  }

  /** What a gesture at a pixel holds on to. */
  of(gesture: CameraGesture, view: View, pixel: Vector2, seeks: Seeks): Anchor {
    const known = this.#ofGesture.get(gesture)
    if (known && !known.passed && (view.height || view.depthOf(known.point) > 0)) return known
    if (seeks === 'focus') this.findFocus(view)
    const hit = seeks === 'focus' ? undefined : this.probe.pick(view, pixel)
    const beside = hit ? undefined : this.#lookBeside(view, pixel, seeks)
    const found = hit ?? beside
    if (found && this.host.settings.pivot === 'pointer') this.#focusOn(view, found.point)
    else if (!found) this.#guessFocus(view)
    // With nothing to hold, it takes the last depth, which is that of the focus.
    const held = found ?? { point: this.probe.pointAt(view, pixel, view.distance) }
    this.last = { ...this.#anchorAt(view, held), isBeside: !!beside }
    this.#ofGesture.set(gesture, this.last)
    return this.last
  }

  /** The view has come from elsewhere. */
  reset(focusIsKnown: boolean): void {
    this.focusIsKnown = focusIsKnown
    this.last = undefined
  }

  /** Moves a focus that is only a guess to whatever shows in the middle of the view, unless that is beyond `reach`. */
  findFocus(view: View, reach = this.host.settings.maxDistance): void {
    if (this.focusIsKnown) return
    const point = this.probe.pick(view, this.probe.centreOf(view))?.point ?? this.#middleOfScene()
    if (point) this.#focusOn(view, point, reach)
    this.focusIsKnown = true
  }

  /** What a gesture that starts on the background holds instead, unless it is to keep the last depth. */
  #lookBeside(view: View, pixel: Vector2, seeks: Seeks): DepthHit | undefined {
    if (seeks === 'focus' || seeks === 'under' || this.host.settings.pick === false) return undefined
    const search = () => (seeks === 'middle' ? this.#background.pivot(view) : this.#background.near(view, pixel))
    if (!this.#isSky(view, pixel)) return search() ?? this.#focusBeside(view)
    // A turn about a point in the sky could leave nothing in view, but one about a far wall would fling the camera.
    const pivot = seeks === 'middle' ? search() : undefined
    return pivot && view.depthOf(pivot.point) < 2 * view.distance ? pivot : undefined
  }

  #focusBeside(view: View): DepthHit {
    this.#guessFocus(view)
    return { point: view.getFocus(new Vector3()) }
  }

  /** Whether the background at a pixel is all round the camera, as in a street or an empty scene, and not beside a model. */
  #isSky(view: View, pixel: Vector2): boolean {
    const { pick, pan } = this.host.settings
    if (typeof pick === 'function') return false
    const box = this.probe.sceneBox()
    if (!box) return true
    // On a map, the last depth below the horizon may be underground.
    if (pan === 'ground' && this.probe.rayThrough(view, pixel).direction.dot(this.host.up) < 0) return false
    return !view.height && box.containsPoint(view.position)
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
    return { point, box: box ?? this.last?.box, closeUp }
  }
}
