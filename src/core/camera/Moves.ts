import type { CameraMove } from './CameraMove.js'
import { frame, lookFrom } from './fit.js'
import { isOrthographic } from './lens.js'
import { fromPose } from './pose.js'
import type { Mover, Rig, RigHost } from './Rig.js'
import { HAND_OVER } from './Transition.js'
import { View } from './View.js'

/** Works out where the app's moves end, for one rig. The last move is kept on the link, so it outlives the rig. */
export class Moves implements Mover {
  /** Whether the link's move has to be worked out again on the next step. A rig sets it when its limits change. */
  stale = false

  /** `confine` keeps a view's position where the camera may be. */
  constructor(
    private readonly host: RigHost<unknown>,
    private readonly rig: Rig,
    private readonly confine: (view: View) => void,
    private readonly frameSubject = frame,
  ) {}

  start(to: CameraMove['to'], seconds: number): Promise<boolean> {
    const { link, destination } = this.host
    const from = new View().copy(link.read())
    if (destination) from.project(destination.height > 0)
    this.#project(from)
    const move: CameraMove = { from, to, seconds }
    const goal = this.#goalOf(move)
    if (!goal) return Promise.resolve(false)
    link.dropMove()
    link.errands.drop()
    link.move = move
    this.stale = false
    const arrived = new Promise<boolean>((resolve) => (move.resolve = resolve))
    this.host.travel(goal, seconds)
    return arrived
  }

  takeOver(view: View, isHandOver: boolean): void {
    const { move } = this.host.link
    // The new rig may have found a better focus than the last one had, for a pose that gives none.
    if (move && !move.from.height) move.from.distance = view.apparentDistance
    // After a mere pause, such as a drag makes, only a move that had not arrived goes on.
    this.stale ||= isHandOver || !!move?.resolve
    this.refresh(view)
  }

  refresh(view: View): void {
    if (!this.stale) return
    this.stale = false
    const { link } = this.host
    const { move } = link
    if (!move) return
    const goal = this.#newGoalOf(move, view)
    if (!goal) link.dropMove()
    else if (move.resolve) this.host.redirect(goal, move.seconds, { givesWayToInput: true })
    else this.host.redirect(goal, HAND_OVER)
  }

  /** Where a move that was asked for earlier ends now, unless it has to be dropped. */
  #newGoalOf(move: CameraMove, view: View): View | undefined {
    const { link } = this.host
    if (this.rig.mode === 'walk' && 'subject' in move.to) return undefined
    // A move that was asked for in a plan must not keep the camera orthographic once the plan is gone.
    const orthographic = this.#project(new View().copy(view)).height > 0
    const usesOwnProjection = orthographic === isOrthographic(link.home)
    if (usesOwnProjection) link.projectHome(move.from)
    move.from.copyFixed(link.view)
    const goal = this.#goalOf(move)
    if (!goal) return undefined
    if (usesOwnProjection) link.projectHome(goal)
    goal.fov = move.writtenFov ?? goal.fov
    return goal
  }

  /** Where a move ends, unless it has nothing to frame. */
  #goalOf({ from, to }: CameraMove): View | undefined {
    const { link, up } = this.host
    if ('pose' in to) return fromPose(to.pose, from, up, this.confine)
    const goal = new View().copy(from)
    if (to.direction) lookFrom(goal, to.direction, up)
    if (!this.frameSubject(goal, to.subject, link, to)) return undefined
    this.confine(goal)
    return goal
  }

  /** Gives a view the projection that the rig is about to have. */
  #project(view: View): View {
    if (this.rig.project) this.rig.project(view)
    else this.host.link.projectHome(view)
    return view
  }
}
