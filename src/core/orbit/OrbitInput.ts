import { Vector2, Vector3 } from 'three'
import { isZero, type CameraGesture, type Intent, type PointerMove } from '../camera/Intent.js'
import type { RigHost } from '../camera/Rig.js'
import type { View } from '../camera/View.js'
import { CirclingRates } from '../circling/CirclingRates.js'
import { anglesOf, zoomOf } from '../circling/dragAmounts.js'
import { Flick } from '../circling/Flick.js'
import type { Anchors } from './Anchors.js'
import type { DepthProbe } from './DepthProbe.js'
import { canTurn } from './orbitBindings.js'
import type { OrbitLimits } from './OrbitLimits.js'
import { OrbitMoves } from './OrbitMoves.js'
import type { OrbitSettings } from './orbitOptions.js'

/** A pixel of a drag that zooms, as the logarithm of the growth. */
const ZOOM_A_PIXEL = 0.006
/** Heights of the picture that a key pans in a second. */
const PAN_A_SECOND = 0.8
/** Seconds for a bank to fall to 37%, once the user orbits. */
const LEVELLING = 0.08

const canFlick = ({ gesture, gap }: PointerMove) => !gap && (gesture.action === 'orbit' || gesture.action === 'pan')

/** What an intent means to an orbiting view. */
export class OrbitInput {
  readonly #moves: OrbitMoves
  readonly #flick = new Flick()
  readonly #rates = new CirclingRates()
  /** Keys and sticks make a gesture too, which lasts while their rates are not zero. */
  #held?: CameraGesture
  /** Where each drag began, which is what a drag that zooms does so about. */
  readonly #starts = new WeakMap<CameraGesture, Vector2>()
  /** The pivot of the last orbit, while the view has a bank to lose. */
  #levelAbout?: Vector3

  constructor(
    private readonly host: RigHost<OrbitSettings>,
    private readonly probe: DepthProbe,
    private readonly limits: OrbitLimits,
    private readonly anchors: Anchors,
  ) {
    this.#moves = new OrbitMoves(host, probe, limits)
  }

  get moving(): boolean {
    return this.#flick.moving || !!this.#held || !!this.#levelAbout
  }

  apply(view: View, intent: Intent, seconds: number): void {
    const { drags, pressed } = intent
    const coast = this.#flick.advance(drags.filter(canFlick), pressed, seconds, this.host.settings.inertia)
    for (const move of coast ? [coast, ...drags] : drags) this.#drag(view, move)
    this.#steer(view, intent, seconds)
    this.#level(view, seconds)
  }

  /** Turns by itself, about the focus. */
  circle(view: View, angle: number): void {
    this.anchors.findFocus(view)
    this.#orbit(view, view.getFocus(new Vector3()), new Vector3(0, angle, 0))
  }

  /** Carries out a double-click. It is true if there was one, on something. */
  closeIn(view: View, { drags }: Intent): boolean {
    const move = this.host.settings.focusOnDoubleClick && drags.find(({ gesture }) => gesture.action === 'focus')
    const hit = move && this.probe.pick(view, move.to)
    if (!hit) return false
    this.#moves.closeIn(view, hit.point)
    this.anchors.focusIsKnown = true
    return true
  }

  stop(): void {
    this.#flick.stop()
    this.#rates.stop()
    this.#held = this.#levelAbout = undefined
  }

  #drag(view: View, move: PointerMove): void {
    const { gesture, from, to, gap, twist } = move
    const { pivot, pan, lookSpeed } = this.host.settings
    const action = gap ? 'pinch' : gesture.action
    if (action === 'none' || action === 'focus') return
    if (!this.#starts.has(gesture)) this.#starts.set(gesture, from)
    const start = this.#starts.get(gesture)!
    const pans = !!pan && (action === 'pan' || action === 'scroll' || (action === 'pinch' && !from.equals(to)))
    const seeks = pivot === 'target' && !pans ? 'focus' : action === 'orbit' ? 'middle' : 'near'
    const anchor = this.anchors.of(gesture, view, action === 'zoom' ? start : from, seeks)
    const turn = (angles: Vector3) =>
      this.#orbit(view, pivot === 'pointer' ? anchor.point : view.getFocus(new Vector3()), angles)

    if (pans) this.#moves.pan(view, anchor.point, from, to)
    const zoom = zoomOf(move)
    if (zoom) this.#moves.zoom(view, anchor, to, zoom)
    else if (action === 'zoom') this.#moves.zoom(view, anchor, start, (from.y - to.y) * ZOOM_A_PIXEL)
    else if (action === 'orbit') turn(anglesOf(move, lookSpeed))
    if (twist && pan === 'ground') turn(new Vector3(0, twist, 0))
  }

  /** Keys and sticks act about the middle of the view. */
  #steer(view: View, intent: Intent, seconds: number): void {
    const { settings } = this.host
    const pans = intent.keys.has('pan') || !canTurn(settings)
    if (!this.#rates.advance(intent, seconds, settings, pans)) {
      this.#held = undefined
      return
    }

    this.#held ??= { action: 'steer' }
    const { shift, angles } = this.#rates
    const centre = this.probe.centreOf(view)
    this.anchors.findFocus(view)
    if (!isZero(angles)) this.#orbit(view, view.getFocus(new Vector3()), angles)
    const dragged = new Vector2(-shift.x, shift.y).multiplyScalar(PAN_A_SECOND * this.probe.height).add(centre)
    if (shift.x || shift.y) this.#moves.pan(view, view.getFocus(new Vector3()), centre, dragged)
    if (!shift.z) return
    // Keys zoom straight ahead, but off the edge of a map that way leads underground.
    const seeks = settings.pivot === 'target' ? 'focus' : settings.pan === 'ground' ? 'near' : 'under'
    const anchor = this.anchors.of(this.#held, view, centre, seeks)
    this.#moves.zoom(view, anchor, centre, shift.z)
  }

  #orbit(view: View, pivot: Vector3, angles: Vector3): void {
    this.#moves.orbit(view, pivot, angles)
    this.#levelAbout = this.limits.rollOf(view) ? pivot : undefined
  }

  #level(view: View, seconds: number): void {
    if (!this.#levelAbout) return
    const roll = this.limits.rollOf(view)
    const share = Math.abs(roll) < 1e-3 ? 1 : 1 - Math.exp(-seconds / LEVELLING)
    this.#orbit(view, this.#levelAbout, new Vector3(0, 0, -roll * share))
  }
}
