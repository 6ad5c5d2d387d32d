import type { Box3 } from 'three'
import { frame } from '../camera/fit.js'
import type { RigHost } from '../camera/Rig.js'
import type { FitSubject } from '../camera/subject.js'
import { View } from '../camera/View.js'
import { isSameValue } from '../data.js'
import type { DepthProbe } from './DepthProbe.js'
import type { OrbitLimits } from './OrbitLimits.js'
import type { OrbitSettings } from './orbitOptions.js'
import { goesRound, reachInTurn } from './wholeTurn.js'

/** A list or a box may be written inline, but two refs are different subjects even while both are empty. */
function isSameSubject(a: OrbitSettings['fit'], b: OrbitSettings['fit']): boolean {
  const [first, second] = [[a].flat(), [b].flat()]
  const isSame = (part: unknown, i: number) =>
    (part as Box3)?.isBox3 ? isSameValue(part, second[i]) : part === second[i]
  return first.length === second.length && first.every(isSame)
}

/** A lens that is read back from the camera differs in its last digits. */
const isClose = (a: number, b: number) => Math.abs(a - b) <= 1e-9 * a

/** Carries out the `fit` option, keeps its subject framed, and knows where Home goes. */
export class Framing {
  /** The first view, or the last that `target` or `fit` gave. */
  home?: View
  /** The option has a subject that has not been framed yet. */
  due = false
  /** False until the `fit` that it was mounted with has found its content. That first framing is a cut. */
  hasFitted = false
  #option: OrbitSettings['fit']
  /** What was last asked for, by the option or by the controller's `fit`. */
  #last?: { subject: FitSubject | true; padding?: number }
  /** The view as of the last step, while the subject is being kept framed. */
  #kept?: View
  /** Whether the last framing left room for a whole turn. */
  #hasRoomToTurn = false

  constructor(
    private readonly host: RigHost<OrbitSettings>,
    private readonly probe: DepthProbe,
    private readonly limits: OrbitLimits,
  ) {}

  configure(): void {
    const { settings, link } = this.host
    const subject = settings.fit
    const isNew = !!subject && !isSameSubject(subject, this.#option)
    if (!subject && this.#option) this.release()
    this.#option = subject
    const needsMoreRoom = !!this.#kept && goesRound(settings) && !this.#hasRoomToTurn
    this.due = isNew || needsMoreRoom || (this.due && !!subject)
    if (!isNew) return
    this.#last = { subject }
    if (link.driver === this.host) link.dropMove()
  }

  /** There is a new camera, which has yet to be aimed. */
  restart(): void {
    this.#option = this.home = this.#kept = undefined
    this.hasFitted = false
    this.configure()
  }

  /** The view has come from elsewhere, and is to be kept. */
  cancel(): void {
    this.due = false
    this.release()
  }

  /** The view frames the last subject, which is to stay framed. */
  keep(view: View): void {
    this.#kept = new View().copy(view)
  }

  /** The user or the app has moved the camera, so the subject is no longer kept framed. */
  release(): void {
    this.#kept = undefined
  }

  /** Goes on from a view that the camera was found with, which after a mere pause is the one that it was left with. */
  adopt(view: View): void {
    const kept = this.#kept
    const isInPlace = kept?.position.equals(view.position) && kept.quaternion.equals(view.quaternion)
    if (!kept || !isInPlace || !isClose(kept.height, view.height)) this.release()
  }

  /** Notes the view at the end of a step. */
  remember(view: View): void {
    this.#kept?.copy(view)
  }

  /** Frames the option's subject if that is due. It is true if it has. */
  fit(view: View): boolean {
    if (!this.due) return false
    this.due = !this.#frameLast(view)
    return !this.due
  }

  /** Frames a kept subject again if the picture has changed its shape. It is true if it has. */
  refit(view: View): boolean {
    const kept = this.#kept
    if (!kept) return false
    // fiber resizes an orthographic camera's frustum with the canvas, which changes the view's height.
    const isSame = isClose(kept.aspect, view.aspect) && isClose(kept.height, view.height) && kept.crop.equals(view.crop)
    return !isSame && this.#frameLast(view)
  }

  goHome(view: View): void {
    view.quaternion.copy(this.home!.quaternion)
    if (!this.#frameLast(view)) view.copy(this.home!).copyFixed(this.host.link.view)
  }

  /** Frames a subject from the nearest direction that the limits allow, in the projection that the options ask for. */
  readonly frame: typeof frame = (view, subject, link, { padding }) => {
    const { settings } = this.host
    const { projection, pivot, renderer } = settings
    this.limits.level(view)
    if (projection) view.project(projection === 'orthographic')
    const reachOf = goesRound(settings) ? reachInTurn(subject, this.host) : undefined
    const centred = !!reachOf || pivot === 'target'
    if (!frame(view, subject, link, { padding, renderer, centred, reachOf })) return false
    this.#last = { subject, padding }
    this.#hasRoomToTurn = !!reachOf
    return true
  }

  #frameLast(view: View): boolean {
    const { subject, padding } = this.#last ?? {}
    const parts = subject === true ? this.probe.scene : subject
    if (!parts || !this.frame(view, parts, this.host.link, { padding })) return false
    this.keep(view)
    return true
  }
}
