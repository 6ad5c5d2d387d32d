import type { Box3, Vector3 } from 'three'
import { frame } from '../camera/fit.js'
import { face } from '../camera/pose.js'
import type { RigHost } from '../camera/Rig.js'
import type { View } from '../camera/View.js'
import { isSameValue } from '../data.js'
import type { DepthProbe } from './DepthProbe.js'
import type { OrbitLimits } from './OrbitLimits.js'
import type { OrbitSettings } from './orbitOptions.js'

/** A list or a box may be written inline, but two refs are different subjects even while both are empty. */
function isSameSubject(a: OrbitSettings['fit'], b: OrbitSettings['fit']): boolean {
  const [first, second] = [[a].flat(), [b].flat()]
  const isSame = (part: unknown, i: number) =>
    (part as Box3)?.isBox3 ? isSameValue(part, second[i]) : part === second[i]
  return first.length === second.length && first.every(isSame)
}

/** Carries out the `target` and `fit` options, and remembers the view that Home goes back to. */
export class Framing {
  home?: View
  /** False until the `fit` that it was mounted with has found its content. That first framing is a cut. */
  hasFitted = false
  #subject: OrbitSettings['fit']
  #targetIsDue = false
  #fitIsDue = false

  constructor(
    private readonly host: RigHost<OrbitSettings>,
    private readonly probe: DepthProbe,
    private readonly limits: OrbitLimits,
  ) {}

  get due(): boolean {
    return this.#targetIsDue || this.#fitIsDue
  }

  configure(targetChanged: boolean): void {
    const { settings, link } = this.host
    const isNewTarget = !!settings.target && targetChanged
    const isNewFit = !!settings.fit && !isSameSubject(settings.fit, this.#subject)
    this.#subject = settings.fit
    this.#targetIsDue = isNewTarget || (this.#targetIsDue && !!settings.target)
    this.#fitIsDue = isNewFit || (this.#fitIsDue && !!settings.fit)
    if ((isNewTarget || isNewFit) && link.driver === this.host) link.dropMove()
  }

  /** There is a new camera, which has yet to be aimed. */
  restart(): void {
    this.#subject = this.home = undefined
    this.hasFitted = false
    this.configure(true)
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

  /** It is true if it has framed something. */
  fit(view: View): boolean {
    if (!this.#fitIsDue) return false
    const { settings, link } = this.host
    const subject = settings.fit === true ? this.probe.scene : settings.fit
    this.#fitIsDue = !this.frame(view, subject || [], link, {})
    return !this.#fitIsDue
  }

  /** Frames a subject from the nearest direction that the limits allow, in the projection that the options ask for. */
  readonly frame: typeof frame = (view, subject, link, { padding }) => {
    const { projection, pivot } = this.host.settings
    this.limits.level(view)
    if (projection) view.project(projection === 'orthographic')
    return frame(view, subject, link, { padding, centred: pivot === 'target', renderer: this.host.settings.renderer })
  }

  #face(view: View, point: Vector3): void {
    face(view.quaternion, view.position, point, this.host.up)
    view.distance = point.distanceTo(view.position) || view.distance
  }
}
