import { Vector3 } from 'three'
import type { Body, BodySettings, Confine, Sight, WalkingHost } from '../core/camera/collider.js'
import type { Carrier, Guide } from '../core/camera/guide.js'
import { Capsule, NO_MOVE } from './Capsule.js'
import { FloorSurvey } from './FloorSurvey.js'
import { isCutAway, shownBySection } from './shownSurface.js'
import { NearbyMeshes } from './NearbyMeshes.js'
import type { SceneIndex } from './SceneIndex.js'
import { SceneWatch } from './SceneWatch.js'
import { standingPlace } from './standingPlace.js'
import { startingPlace } from './startingPlace.js'
import { BodySpace } from './BodySpace.js'
import { GuidedWalk } from './guide/GuidedWalk.js'
import { findLanding } from './stride.js'
import { MAX_STRIDES, Gait } from './Gait.js'

/** Eye heights. From higher than this above a floor, a visitor is set down rather than dropped. */
const HIGHEST_DROP = 3
const Y = /* @__PURE__ */ new Vector3(0, 1, 0)

/** One camera in a collider. */
export class ColliderBody implements Body {
  readonly gait = new Gait()
  readonly nearby: NearbyMeshes
  readonly #watch: SceneWatch
  #placed = false
  /** True from a change of mode or of model until the camera first stands on a floor. */
  #isArriving = true
  /** What `#isArriving` was as the last `walk` began. */
  #hasJustArrived = false
  /** Whether the camera has no floor to come down on, so that `setDown` should look for one. */
  #isLost = false
  /** False during a `flyTo`, whose frames take no time here. A set-down would cut that move short. */
  #mayLeave = false

  constructor(private readonly scene: SceneIndex) {
    this.nearby = new NearbyMeshes(scene)
    this.#watch = new SceneWatch(scene)
  }

  reset(arrives: boolean): void {
    this.#isArriving ||= arrives
    this.#placed = false
  }

  bump(rise: number): void {
    this.gait.bump(rise)
  }

  fly(eye: Vector3, travel: Vector3, settings: BodySettings): void {
    const { radius } = settings
    const space = new BodySpace(this.nearby, Y, settings)
    const sphere = new Capsule(space, radius)
    const escape = () => sphere.nearestRoom(eye, 'any', (position) => !space.isBuried(position)) ?? eye
    // A camera that was put somewhere new has no near meshes yet, so all of them are looked at.
    this.nearby.update(!this.#placed)
    const changes = this.#watch.takeChanges()
    if (changes.meshes || !this.#placed) eye.copy(escape())
    this.#placed = true

    let left = travel.length()
    for (let i = 0; i < MAX_STRIDES && left > 0; i++) {
      // In the open it can go as far as the nearest thing in one move.
      const open = left > 4 * space.stride ? (sphere.contact(eye, left)?.distance ?? Infinity) - radius : 0
      const length = Math.min(left, Math.max(open, space.stride))
      const move = travel.clone().setLength(length)
      left -= length
      if (open >= length) eye.add(move)
      else {
        space.narrowTo(eye)
        const next = sphere.slide(eye, move, 'any') ?? sphere.slide(eye, NO_MOVE, 'any') ?? escape()
        if (next.distanceTo(eye) < length * 1e-6) break
        eye.copy(next)
      }
    }
  }

  walk(eye: Vector3, travel: Vector3, up: Vector3, jump: boolean, time: number, settings: BodySettings): boolean {
    const space = new BodySpace(this.nearby, up, settings)
    // When rendering on demand, a change to the scene may get just one frame, of no length, so all meshes are checked.
    this.nearby.update(time === 0 || !this.#placed)
    const changes = this.#watch.takeChanges()
    this.#isArriving ||= changes.model
    this.#hasJustArrived = this.#isArriving

    const { gait } = this
    const wasStranded = gait.state === 'stranded'
    // A model that is being centred or scaled into place may have a floor to offer once it has stopped.
    const isDisplaced = changes.meshes ? gait.isDisplaced(space, eye) : wasStranded && changes.hasStopped
    const isNew = !this.#placed || changes.model || isDisplaced
    if (isNew) gait.place(space, eye)
    this.#placed = true
    const busy = gait.walk(space, eye, travel, jump, time)
    if (this.scene.isEmpty) return busy

    const isStranded = gait.state === 'stranded'
    const isTooHigh = () => !space.below(eye, HIGHEST_DROP * settings.eyeHeight)
    if (isStranded) this.#isLost ||= isNew || !wasStranded
    else this.#isLost = this.#isArriving && gait.state === 'airborne' && isTooHigh()
    if (!isStranded && !this.#isLost) this.#isArriving = false
    this.#mayLeave = this.#hasJustArrived || time > 0
    return busy || this.#isLost || (isStranded && changes.isMoving)
  }

  setDown(sight: Sight, up: Vector3, settings: BodySettings, confine: Confine): Vector3 | undefined {
    if (!(this.#isLost || this.#hasJustArrived) || !this.#mayLeave || this.scene.isEmpty) return undefined
    const space = new BodySpace(this.nearby, up, settings, confine)
    const feet = this.#findPlace(space, sight)
    this.#isLost = false
    if (this.gait.state !== 'stranded' || feet) this.#isArriving = false
    if (feet) this.#placed = false
    return feet && space.above(feet, settings.eyeHeight)
  }

  #findPlace(space: BodySpace, sight: Sight): Vector3 | undefined {
    const eye = sight.ray.origin
    const comeIn = () => startingPlace(space, sight, this.scene.bounds())
    if (!this.#hasJustArrived) return standingPlace(space, eye, eye) ?? comeIn()
    // An orthographic camera's distance means nothing, so where it happens to be is no place to start.
    if (this.#isLost || sight.overview?.isPlan) return comeIn()
    const ground = this.gait.state === 'airborne' ? space.below(eye) : undefined
    if (!ground) return undefined
    if (isCutAway(ground, sight.clipping) || shownBySection(space, sight)) return comeIn()
    const landing = findLanding(space, space.above(eye, -this.gait.eyeHeight))
    const isOnFurniture = landing && new FloorSurvey(space).kindAt(landing) !== 'floor'
    return isOnFurniture ? standingPlace(space, landing, eye) : undefined
  }

  standAt(point: Vector3, from: Vector3, up: Vector3, settings: BodySettings, confine: Confine): Vector3 | undefined {
    const space = new BodySpace(this.nearby, up, settings, confine)
    this.nearby.update(true)
    const feet = standingPlace(space, point, from)
    return feet && space.above(feet, settings.eyeHeight)
  }

  createGuide(host: WalkingHost, carrier: Carrier): Guide {
    return new GuidedWalk(host, carrier, this.nearby, this.gait)
  }
}
