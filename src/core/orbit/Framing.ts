import type { Box3, Vector3 } from 'three'
import { frame } from '../camera/fit.js'
import { face } from '../camera/pose.js'
import type { RigHost } from '../camera/Rig.js'
import type { View } from '../camera/View.js'
import type { DepthProbe } from './DepthProbe.js'
import type { OrbitSettings } from './orbitOptions.js'

/** A list or a box may be written inline, and so be a new object on each render. */
function isSameSubject(a: OrbitSettings['fit'], b: OrbitSettings['fit']): boolean {
  const [first, second] = [[a].flat(), [b].flat()]
  const isSame = (part: unknown, other: unknown) =>
    part === other || (!!(part as Box3)?.isBox3 && !!(other as Box3)?.isBox3 && (part as Box3).equals(other as Box3))
  return first.length === second.length && first.every((part, i) => isSame(part, second[i]))
}

/** Carries out the `target` and `fit` options, and remembers the view that Home goes back to. */
export class Framing {
  home?: View
  /** False until the `fit` that it was mounted with has found its content. That first framing is a cut. */
  hasFitted = false
  #old?: OrbitSettings
  #targetIsDue = false
  #fitIsDue = false

  constructor(
    private readonly host: RigHost<OrbitSettings>,
    private readonly probe: DepthProbe,
  ) {}

  get due(): boolean {
    return this.#targetIsDue || this.#fitIsDue
  }

  configure(): void {
    const { target, fit } = this.host.settings
    this.#targetIsDue = !!target && (this.#targetIsDue || !this.#old?.target?.equals(target))
    this.#fitIsDue = !!fit && (this.#fitIsDue || !isSameSubject(fit, this.#old?.fit))
    this.#old = this.host.settings
  }

  /** There is a new camera, which has yet to be aimed. */
  restart(): void {
    this.#old = this.home = undefined
    this.hasFitted = false
    this.configure()
  }

  /** The view has come from elsewhere, and is to be kept. */
  cancel(): void {
    this.#targetIsDue = this.#fitIsDue = false
    this.host.link.aimedAt.copy(this.host.link.target)
  }

  /** It is true if it has faced a target. */
  faceTarget(view: View): boolean {
    const { target } = this.host.settings
    if (!target || !this.#targetIsDue) return false
    this.#targetIsDue = false
    this.#face(view, target)
    return true
  }

  /** Code that was written for OrbitControls moves the controller's `target`. It is true if it has. */
  followTarget(view: View): boolean {
    const { target, aimedAt } = this.host.link
    if (target.equals(aimedAt) || !Number.isFinite(target.lengthSq())) return false
    aimedAt.copy(target)
    this.#face(view, target)
    return true
  }

  /** It is true if it has framed something. `prepare` turns the view first. */
  fit(view: View, prepare: () => void): boolean {
    if (!this.#fitIsDue) return false
    prepare()
    const { settings, link, camera } = this.host
    const subject = settings.fit === true ? this.probe.scene : settings.fit
    const box = subject && frame(view, subject, camera, { centred: settings.pivot === 'target' })
    if (!box) return false
    this.#fitIsDue = false
    link.clipPlanes.fitted = box
    return true
  }

  #face(view: View, point: Vector3): void {
    face(view.quaternion, view.position, point, this.host.up)
    view.distance = point.distanceTo(view.position) || view.distance
  }
}
