import { Vector3 } from 'three'
import { confine } from '../camera/bounds.js'
import type { ClipRange } from '../camera/ClipPlanes.js'
import { Moves } from '../camera/Moves.js'
import type { CameraGesture, Intent } from '../camera/Intent.js'
import type { Bindings, Cause, Rig, RigHost } from '../camera/Rig.js'
import { HAND_OVER } from '../camera/Transition.js'
import { View } from '../camera/View.js'
import { Aiming } from './Aiming.js'
import { Anchors } from './Anchors.js'
import { clipRangeOf } from './clipRange.js'
import { DepthProbe } from './DepthProbe.js'
import { Framing } from './Framing.js'
import { orbitBindings } from './orbitBindings.js'
import { OrbitInput } from './OrbitInput.js'
import { OrbitLimits } from './OrbitLimits.js'
import { orbitOptions, type OrbitSettings } from './orbitOptions.js'
import { TwinCamera } from './TwinCamera.js'

/** Seconds after input before `autoRotate` goes on. */
const PAUSE = 0.5

const limitNames = [
  'minDistance',
  'maxDistance',
  'minPolarAngle',
  'maxPolarAngle',
  'minAzimuthAngle',
  'maxAzimuthAngle',
  'bounds',
]

/** A new camera usually faces this, and then has it as its focus. */
const ORIGIN = /* @__PURE__ */ new Vector3()

const isFocusedOn = (view: View, point: Vector3) =>
  view.getFocus(new Vector3()).distanceTo(point) < view.distance / 1000

/** Orbits, pans and zooms about what is under the pointer. */
export class OrbitRig implements Rig {
  static readonly options = orbitOptions
  readonly mode = 'orbit'
  bindings!: Bindings
  readonly moves: Moves
  readonly #probe: DepthProbe
  readonly #limits: OrbitLimits
  readonly #anchors: Anchors
  readonly #aiming: Aiming
  readonly #framing: Framing
  readonly #input: OrbitInput
  /** What has changed in the options since the last step. */
  #limitsChanged = false
  #projectionChanged = false
  /** Seconds since the last input. */
  #idle = Infinity
  #gesture?: CameraGesture

  constructor(private readonly host: RigHost<OrbitSettings>) {
    this.#probe = new DepthProbe(host)
    this.#limits = new OrbitLimits(host)
    this.#anchors = new Anchors(host, this.#probe)
    this.#aiming = new Aiming(host)
    this.#framing = new Framing(host, this.#probe, this.#limits)
    this.#input = new OrbitInput(host, this.#probe, this.#limits, this.#anchors)
    this.moves = new Moves(host, this, (view) => this.#confine(view), this.#framing.frame)
  }

  get clipRange(): ClipRange {
    return clipRangeOf(this.host.link, this.#anchors.last, this.#limits.sceneBox, this.#probe.scene)
  }

  configure(isNew: (name: string) => boolean): void {
    this.#projectionChanged ||= isNew('projection')
    this.#limitsChanged ||= limitNames.some(isNew)
    this.moves.stale ||= isNew('projection') || limitNames.some(isNew)
    this.#aiming.configure(isNew('target'))
    this.#framing.configure()
    this.bindings = orbitBindings(this.host.settings)
  }

  enter(view: View, cause: Cause): void {
    const { link } = this.host
    if (!link.projector || cause === 'handover') link.projector = new TwinCamera(link, () => this.host.measure())
    this.#probe.measure()
    if (cause === 'found') return this.#adopt(view)
    this.#anchors.reset(cause === 'pose')
    this.#projectionChanged = this.#limitsChanged = false
    if (cause === 'start') return this.#start(view)
    this.#aiming.cancel()
    this.#framing.cancel()
    if (cause === 'handover') this.#takeOver(view)
    this.#conform(view)
    if (cause === 'pose' && link.move && 'subject' in link.move.to) this.#framing.keep(view)
  }

  step(view: View, intent: Intent, seconds: number): boolean {
    const { autoRotate } = this.host.settings
    if (intent.active) this.#framing.release()
    this.#aiming.advance(seconds)
    if (this.#aiming.faceMoved(view)) {
      this.#framing.release()
      this.host.link.dropMove()
      this.#anchors.focusIsKnown = true
      this.#limits.enforce(view)
    }
    if (this.#framing.refit(view)) this.#conform(view)
    this.#followOptions(view)
    const wasMoving = this.#input.moving
    const gesture = intent.drags[0]?.gesture
    if (gesture ? gesture !== this.#gesture : intent.active && !wasMoving) this.#remeasure(view)
    this.#gesture = gesture ?? this.#gesture
    this.#input.apply(view, intent, seconds)
    if (this.#input.closeIn(view, intent)) this.#easeThere(view)
    if (intent.presses.has('home')) this.#goHome(view)

    const busy = intent.active || intent.pressed || this.#input.moving
    this.#idle = busy ? 0 : this.#idle + seconds
    const rotates = autoRotate !== 0 && !this.host.prefersReducedMotion()
    const turns = rotates && this.#idle > PAUSE && seconds > 0
    if (turns) {
      this.host.link.dropMove()
      this.#input.circle(view, autoRotate * seconds)
    }
    if (intent.active || wasMoving || turns) this.#limits.clearScene(view, { comesForward: true })
    this.#framing.remember(view)
    return this.#input.moving || rotates || this.#aiming.tracking
  }

  stop(): void {
    this.#input.stop()
  }

  project(view: View): void {
    if (this.#projectionChanged && !this.host.settings.projection) this.host.link.projectHome(view)
  }

  #confine({ position, height }: View): void {
    const { bounds } = this.host.settings
    if (bounds && !height) confine(position, bounds)
  }

  /** Takes a camera that no controller has had. */
  #start(view: View): void {
    const { link, settings } = this.host
    this.#anchors.focusIsKnown = isFocusedOn(view, ORIGIN)
    if (!this.#anchors.focusIsKnown) this.#limits.refocus(view)
    this.#aiming.configure(true)
    this.#framing.restart()
    if (settings.target || settings.fit) return
    // What an orthographic camera draws behind itself cannot be picked. Any other is left where the app put it.
    if (settings.projection || link.clipPlanes.ownOf(link.camera).near < 0) this.#conform(view)
    else this.#limits.enforce(view)
  }

  /** Takes over from another rig, whose focus means nothing here. */
  #takeOver(view: View): void {
    this.#limits.refocus(view)
    this.#anchors.findFocus(view, Infinity)
    this.#limits.level(view)
    if (!this.host.settings.projection) this.host.link.projectHome(view)
  }

  /** Goes on from where other code, or a transition that was cut short, has left the camera. */
  #adopt(view: View): void {
    const { link, settings } = this.host
    this.#framing.adopt(view)
    this.#anchors.focusIsKnown ||= isFocusedOn(view, ORIGIN)
    // The distance to a focus that it no longer faces is no reason to move the camera.
    if (!isFocusedOn(view, link.target)) this.#limits.refocus(view)
    if (settings.projection) view.project(settings.projection === 'orthographic')
    if (link.view.flatness) this.#conform(view)
    else this.#limits.enforce(view)
  }

  /** Measures the canvas and the scene again, since both may have changed since the last gesture. */
  #remeasure(view: View): void {
    this.#probe.measure()
    if (view.height || this.host.settings.collider) this.#limits.sceneBox = this.#probe.sceneBox()
  }

  /** Brings a view into the projection and the limits that the options ask for. */
  #conform(view: View): void {
    const { projection } = this.host.settings
    const orthographic = projection ? projection === 'orthographic' : view.height > 0
    if (orthographic !== view.height > 0) this.#anchors.findFocus(view)
    view.project(orthographic)
    this.#limits.enforce(view)
    this.#remeasure(view)
    this.#limits.clearScene(view)
  }

  /** Acts on what has changed in the options. Once there is a view to start from, it eases. */
  #followOptions(view: View): void {
    const framing = this.#framing
    const isFirst = !framing.home
    const isForced = this.#limitsChanged || this.#projectionChanged
    if (!isFirst && !isForced && !framing.due && !this.#aiming.due) return
    const before = new View().copy(view)
    const faced = this.#aiming.faceOption(view)
    if (faced) framing.release()
    const fitted = framing.fit(view)
    this.#anchors.focusIsKnown ||= faced || fitted
    this.project(view)
    if (faced || fitted || this.#projectionChanged) this.#conform(view)
    else if (this.#limitsChanged || isFirst) this.#limits.enforce(view)

    const isFirstFit = fitted && !framing.hasFitted
    if (!isFirst && !isFirstFit && !view.looksLike(before)) {
      if (faced && !fitted && !isForced) this.#aiming.ease()
      else this.host.glide(HAND_OVER, { givesWayToInput: !isForced })
      if (this.host.destination || !this.#aiming.tracking) this.#input.stop()
    }
    if (isFirst || faced || fitted) framing.home = new View().copy(view)
    framing.hasFitted ||= fitted || !framing.due
    this.#limitsChanged = this.#projectionChanged = false
  }

  #goHome(view: View): void {
    this.#framing.goHome(view)
    this.#anchors.focusIsKnown = true
    this.#easeThere(view)
    this.#conform(view)
  }

  #easeThere(view: View): void {
    this.host.link.dropMove()
    this.#input.stop()
    this.#limits.clearScene(view)
    this.host.glide(HAND_OVER, { givesWayToInput: true })
  }
}
