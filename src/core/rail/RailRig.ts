import { Quaternion, Vector3, type Object3D } from 'three'
import type { Polyline } from '../path/Polyline.js'
import { deref } from '../ref.js'
import { copyVec, type Vec } from '../math/vec.js'
import { flightBindings } from '../camera/FlightInput.js'
import { levelLerp } from '../camera/Gimbal.js'
import { Glance } from '../playback/Glance.js'
import { headingAt } from './headingAt.js'
import type { Intent } from '../camera/Intent.js'
import { Playback } from '../playback/Playback.js'
import { face } from '../camera/pose.js'
import { railOptions, type RailSettings } from './railOptions.js'
import type { Bindings, Rig, RigHost } from '../camera/Rig.js'
import type { View } from '../camera/View.js'

/** Radians a second. Where a path doubles back or goes over the top, the view swings round rather than flips. */
const FASTEST_TURN = 5
/** Seconds of travel in one notch of the wheel. */
const NOTCH = 0.3
const ONLY_FORWARD = { x: 0, y: 0, z: 1 }

const aim = /* @__PURE__ */ new Vector3()
const wanted = /* @__PURE__ */ new Quaternion()

/** Rides along a path. */
export class RailRig implements Rig {
  static readonly options = railOptions
  readonly mode = 'fly'
  readonly playback: Playback
  readonly glance: Glance
  bindings!: Bindings
  /** The rail's own view, before the user's glance. */
  readonly #facing = new Quaternion()
  #state: 'entering' | 'steady' | 'swinging' = 'entering'
  /** Seconds of travel that the wheel has asked for, and that are still to be eased in. */
  #wheelTravel = 0

  constructor(private readonly host: RigHost<RailSettings>) {
    this.glance = new Glance(host)
    this.playback = new Playback(host, (along) => {
      const { path, onValueChange } = host.settings
      if (path) onValueChange?.(along, path.locationAt(along))
    })
  }

  get waiting(): boolean {
    return !this.host.settings.path
  }

  configure(): void {
    const { settings } = this.host
    const { path, speed, value, onValueChange } = settings
    // A rail that only the app moves usually follows the page's scroll, so it leaves the input that scrolls to the page.
    const onlyAppMoves = value !== undefined && !onValueChange
    const unused = ['left', 'right', 'up', 'down', 'rollLeft', 'rollRight', 'jump']
    if (onlyAppMoves) unused.push('forward', 'back', 'pitchUp', 'pitchDown')
    this.bindings = {
      ...flightBindings(settings, unused),
      ...(onlyAppMoves && settings.touch && { swipes: 'sideways' }),
      // At an end of the path the wheel goes back to the page, as it does at the end of a scrolling panel.
      wheel: (notches) =>
        !onlyAppMoves && !!path && (path.closed || this.playback.value !== (notches * speed < 0 ? path.length : 0)),
    }
    this.playback.configure(path)
  }

  enter(): void {
    this.#state = 'entering'
  }

  step(view: View, intent: Intent, seconds: number): boolean {
    const { settings } = this.host
    const travel = this.glance.follow(intent, seconds, ONLY_FORWARD)
    const push = settings.speed * (travel + this.#easeWheel(intent.wheel, seconds))
    const playing = this.playback.advance(push, seconds)

    // A value from the app shows at once, so that scrubbing is exact.
    const swings = seconds > 0 && this.#state !== 'entering' && (playing || !!push || this.#state === 'swinging')
    this.#place(view, settings.path!, swings ? FASTEST_TURN * seconds : Infinity)
    this.glance.apply(view.quaternion)
    return playing || this.glance.moving || !!this.#wheelTravel || this.#state === 'swinging'
  }

  stop(): void {
    this.glance.stop()
    this.playback.stop()
    this.#wheelTravel = 0
  }

  /** Returns the part of the wheel's travel that falls in this frame. */
  #easeWheel(notches: number, seconds: number): number {
    const { smoothTime } = this.host.settings
    const total = this.#wheelTravel - notches * NOTCH
    this.#wheelTravel = smoothTime > 0 && Math.abs(total) > 1e-4 ? total * Math.exp(-seconds / smoothTime) : 0
    return total - this.#wheelTravel
  }

  /** Puts the view on the path, and turns it by at most `maxTurn` radians towards where it should look. */
  #place({ position, quaternion }: View, path: Polyline, maxTurn: number): void {
    const { camera, up, settings } = this.host
    const along = this.playback.value
    const subject = settings.lookAt && deref<Vec | Object3D>(settings.lookAt)
    path.pointAt(along, position)
    if (subject && 'isObject3D' in subject) {
      subject.getWorldPosition(aim)
      camera.parent?.worldToLocal(aim)
    } else if (!subject || !copyVec(subject, aim)) {
      const reach = settings.lookAhead ?? Math.min(Math.abs(settings.speed), path.length / 5)
      headingAt(path, along, reach, aim).add(position)
    }
    face(wanted.copy(this.#facing), position, aim, up)
    const angle = this.#facing.angleTo(wanted)
    this.#state = angle > maxTurn + 1e-6 ? 'swinging' : 'steady'
    if (this.#state === 'swinging') levelLerp(this.#facing, wanted, maxTurn / angle, up, this.#facing)
    else this.#facing.copy(wanted)
    quaternion.copy(this.#facing)
  }
}
