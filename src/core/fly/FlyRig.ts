import { MathUtils, Quaternion, Vector3 } from 'three'
import { confine } from '../camera/bounds.js'
import { isTeleporting } from '../camera/CameraMove.js'
import { Moves } from '../camera/Moves.js'
import { wrapAngle } from '../math/angles.js'
import { usableRadius } from './bodyOptions.js'
import { ColliderClipRange } from '../camera/ColliderClipRange.js'
import { flightBindings, FlightInput } from '../camera/FlightInput.js'
import { flyOptions, type FlyMode, type FlySettings } from './flyOptions.js'
import { frame } from '../camera/fit.js'
import { Gimbal } from '../camera/Gimbal.js'
import type { Guide } from '../camera/guide.js'
import { isZero, type Intent } from '../camera/Intent.js'
import { Obstacles } from './Obstacles.js'
import type { Bindings, Cause, Rig, RigHost } from '../camera/Rig.js'
import type { View } from '../camera/View.js'

/** A frame is flown in straight pieces of at most this many seconds. */
const PIECE = 1 / 60
/** Seconds for a walker's bank to fall to 37%. */
const LEVELLING = 0.08
/** Seconds that a visitor with nowhere to stand takes to glide to a floor. */
const SET_DOWN = 1
/** What one notch of the wheel multiplies the speed by, and how far it can take it from the `speed` option. */
const WHEEL_STEP = 1.25
const WHEEL_RANGE = 100

const ANY_WAY = { x: 1, y: 1, z: 1 }
const ON_THE_LEVEL = { x: 1, y: 0, z: 1 }

const travel = /* @__PURE__ */ new Vector3()
const piece = /* @__PURE__ */ new Vector3()
const axis = /* @__PURE__ */ new Vector3()
const rotation = /* @__PURE__ */ new Quaternion()

/** Flies or walks. */
export class FlyRig implements Rig {
  static readonly options = flyOptions
  bindings!: Bindings
  /** Units a second. */
  speed: number
  readonly clipRange = new ColliderClipRange()
  readonly #input = new FlightInput()
  readonly #gimbal = new Gimbal()
  readonly obstacles: Obstacles
  readonly moves: Moves

  constructor(private readonly host: RigHost<FlySettings>) {
    this.speed = host.settings.speed
    this.obstacles = new Obstacles(host)
    this.moves = new Moves(
      host,
      this,
      (view) => this.#confine(view),
      (view, subject, link, options) => frame(view, subject, link, { ...options, renderer: host.settings.renderer }),
    )
  }

  get mode(): FlyMode {
    return this.host.settings.mode
  }

  configure(isNew: (name: string) => boolean): void {
    const { settings } = this.host
    const { speed, mode, bounds } = settings
    settings.radius = usableRadius(settings)
    if (isNew('speed')) this.speed = speed
    if (isNew('mode')) this.obstacles.arrive()
    this.moves.stale ||= isNew('mode') || isNew('bounds')
    if (mode !== 'walk') this.obstacles.guide?.stop()
    if (bounds?.isEmpty() && bounds.min.x < Infinity)
      this.host.warn('bounds has a min above its max, so the camera is pinned to min.')
    const unused = mode === 'walk' ? ['up', 'down', 'rollLeft', 'rollRight'] : ['jump']
    this.bindings = { ...flightBindings(settings, unused), wheel: (_, engaged) => engaged }
  }

  enter(view: View, cause: Cause): void {
    const wasMoved = this.obstacles.enter(view.position)
    const { guide } = this.obstacles
    if (wasMoved && guide?.hasSetOff) guide.stop()
    if (cause !== 'handover' || this.mode !== 'walk') return
    const { move, left, view: shown, target } = this.host.link
    // A pose that the app has asked for outlives the plan that it was asked in, unless it is a plan itself.
    const { height } = move && 'pose' in move.to ? move.to.pose : (left ?? shown)
    this.obstacles.overview = { focus: target.clone(), isPlan: !!height }
  }

  /** Both points are in the world. */
  walkTo(point: Vector3, speed = Math.abs(this.speed), lookAt?: Vector3): Promise<boolean> {
    const guide = this.#findGuide()
    if (!guide || !speed) return Promise.resolve(false)
    // A teleport runs its course, and the walk starts from its end.
    if (!isTeleporting(this.host.link.move)) this.host.link.dropMove()
    this.#input.stop()
    this.host.wake()
    return guide.walkTo(point, speed, lookAt)
  }

  step(view: View, intent: Intent, seconds: number): boolean {
    const { settings } = this.host
    const walking = settings.mode === 'walk'
    const cruising = settings.autoForward && !intent.keys.has('back') && intent.move.z >= 0
    if (cruising) intent.keys.add('forward')
    if (cruising && seconds) this.host.link.dropMove()
    if (intent.wheel) this.#turnWheel(intent.wheel)
    const clicked = intent.click && this.#findGuide()?.pointAt(intent.click)
    if (clicked) void this.walkTo(clicked)

    travel.setScalar(0)
    this.#gimbal.follow(view.quaternion, this.host.up)
    this.#input.read(intent, settings, walking ? ON_THE_LEVEL : ANY_WAY)
    if (intent.drags.length) travel.add(this.#flyPiece(view))
    const pieces = Math.min(Math.ceil(seconds / PIECE - 1e-6), 240)
    for (let i = 0; i < pieces; i++) {
      this.#input.advance(seconds / pieces, settings)
      travel.add(this.#flyPiece(view))
    }
    const levelling = walking && this.#level(view, seconds)
    const jumps = intent.presses.has('jump')
    if (jumps || this.#input.asksToMove) this.obstacles.guide?.stop()
    const isLed = this.#followGuide(view, seconds, pieces)
    const settling = isLed || this.obstacles.move(view.position, travel, jumps, seconds)
    if (walking) this.#setDown(view)
    this.clipRange.update(this.host, settings.scene, isZero(travel) && !isLed ? 0 : seconds)
    return settling || levelling || cruising || this.#input.easing || !!this.obstacles.guide?.isActive
  }

  stop(leaves: boolean): void {
    this.#input.stop()
    this.obstacles.guide?.stop()
    if (leaves) this.obstacles.arrive()
  }

  #confine({ position }: View): void {
    const { bounds } = this.host.settings
    if (bounds) confine(position, bounds)
  }

  /** Makes the input's turn, and returns its travel. Going the way that it faces at mid-turn keeps it on the arc. */
  #flyPiece(view: View): Vector3 {
    const { mode, vertical } = this.host.settings
    const { x: right, y: rise, z: forward } = this.#input.travel
    const risesAlongUp = mode === 'walk' || vertical !== 'camera'
    const staysLevel = mode === 'walk' || (mode === 'fly' && vertical === 'level')
    this.#turnHalf(view)
    piece.set(right, risesAlongUp ? 0 : rise, -forward)
    piece.applyQuaternion(staysLevel ? this.#gimbal.writeHeading(rotation) : view.quaternion)
    if (risesAlongUp && mode !== 'walk') piece.addScaledVector(this.host.up, rise)
    this.#turnHalf(view)
    return piece.multiplyScalar(this.speed)
  }

  #turnHalf({ quaternion }: View): void {
    const { mode } = this.host.settings
    axis.copy(this.#input.angles).multiplyScalar(0.5)
    if (mode === 'walk') axis.z = 0
    if (isZero(axis)) return
    if (mode !== 'free') return void this.#gimbal.turn(axis).write(quaternion)
    const angle = axis.length()
    quaternion.multiply(rotation.setFromAxisAngle(axis.normalize(), angle)).normalize()
  }

  /** The guide, if the camera can walk to a place. */
  #findGuide(): Guide | undefined {
    if (this.mode !== 'walk' || !this.obstacles.prepare()) return undefined
    if (!this.obstacles.guide) this.host.warn('walkTo and clickToMove need a collider. Give one from useCollider.')
    return this.obstacles.guide
  }

  /** It is true if the guide has moved the body. A walk waits for any glide, in whose frames no time passes here. */
  #followGuide(view: View, seconds: number, pieces: number): boolean {
    const guide = pieces > 0 && this.obstacles.guide?.isActive ? this.#findGuide() : undefined
    if (!guide?.isActive) return false
    if (!guide.hasSetOff) {
      // The body is put where the camera is, which may show that it has to glide to a floor first.
      this.obstacles.move(view.position, new Vector3(), false, 0)
      const glides = this.#setDown(view)
      if (glides) return false
    }
    return guide.step(view, seconds, pieces)
  }

  /** It is true if it has started a glide. */
  #setDown(view: View): boolean {
    const place = this.obstacles.setDown(view)
    if (!place) return false
    view.position.copy(place)
    this.#confine(view)
    this.#gimbal.angles.setX(0).setZ(0)
    this.#gimbal.write(view.quaternion)
    this.host.glide(SET_DOWN)
    return true
  }

  /** Eases a walker's bank away. It is true while there is some left. */
  #level(view: View, seconds: number): boolean {
    const { angles } = this.#gimbal
    const roll = wrapAngle(angles.z)
    if (Math.abs(roll) < 1e-10) return false
    angles.z = Math.abs(roll) < 1e-3 ? 0 : roll * Math.exp(-seconds / LEVELLING)
    this.#gimbal.write(view.quaternion)
    return angles.z !== 0
  }

  #turnWheel(notches: number): void {
    const { speed: base, onSpeedChange } = this.host.settings
    const ratio = this.speed / base
    // A speed that the app set beyond the wheel's range is not pulled back into it.
    const [least, most] = [Math.min(ratio, 1 / WHEEL_RANGE), Math.max(ratio, WHEEL_RANGE)]
    const next = base * MathUtils.clamp(ratio * WHEEL_STEP ** notches, least, most)
    if (next === this.speed || !Number.isFinite(next)) return
    this.speed = next
    onSpeedChange?.(next)
  }
}
