import { MathUtils, type Vector3 } from 'three'
import { fail } from '../../core/checks.js'
import { sightOf } from '../../core/math/sightOf.js'
import { roundOff } from '../../core/math/roundOff.js'
import type { Triple } from '../../core/math/vec.js'
import { fillGaps, readKeyframes, type CameraKeyframe, type CheckedKeyframe } from '../../core/track/keyframes.js'
import type { BodySpace } from '../BodySpace.js'
import { sceneOf, type SceneCollider } from '../createCollider.js'
import type { SceneIndex } from '../SceneIndex.js'
import { readWalkerOptions, spaceIn } from '../spaceIn.js'
import { footingAt } from '../standingPlace.js'
import type { RouteOptions } from '../route/findRoute.js'
import { recordWalk, type Station } from './recordWalk.js'
import { runInBackground, type Work } from '../work.js'

export interface TourOptions extends RouteOptions {
  /**
   * World units a second. `unitsPerMeter` scales the default.
   * @default 1.2
   */
  speed?: number
}

/** One of the stops, with its own fields, or a `via` keyframe on the way between two. */
export type TourKeyframe<Stop> = CameraKeyframe & Partial<Omit<Stop, keyof CameraKeyframe>> & { time: number }

/** Keyframes, as plain JSON, that walk through some views at eye height in order. All of them are in the world. */
export async function planTour<Stop extends CameraKeyframe>(
  collider: SceneCollider,
  stops: readonly Stop[],
  { signal, ...options }: TourOptions = {},
): Promise<TourKeyframe<Stop>[]> {
  const space = spaceIn(collider, options)
  const scene = sceneOf(collider)
  const { speed } = readWalkerOptions(options)
  if (scene.isEmpty) fail('the collider is empty. Call planTour once the model has loaded.')
  return runInBackground(walkStops(scene, space, stops, speed), signal) as Promise<TourKeyframe<Stop>[]>
}

function* walkStops(
  scene: SceneIndex,
  space: BodySpace,
  given: readonly CameraKeyframe[],
  speed: number,
): Work<CameraKeyframe[]> {
  const stops = readKeyframes(given, 'stops')
  const stations: Station[] = []
  for (const [i, stop] of stops.entries()) stations.push(yield* stationOf(space, stop, i))
  const fovs = fillGaps(stops.map(({ fov }) => fov))
  const keyframes: CameraKeyframe[] = []
  const pointAhead = (eye: Vector3, look: Vector3) => look.clone().setLength(space.settings.eyeHeight).add(eye)
  const addStop = (i: number, time: number) => {
    const { position, lookAt, quaternion } = stops[i]
    const view = { position: position.toArray(), ...(quaternion && { quaternion: quaternion.toArray() }) }
    const { look } = stations[i]
    const ahead = lookAt ?? (look && pointAhead(position, look))
    keyframes.push({ ...given[i], ...view, ...(ahead && { lookAt: ahead.toArray() }), time })
  }

  let time = stops[0].time ?? 0
  for (let i = 1; i < stops.length; i++) {
    const views = yield* recordWalk(scene, space, stations[i - 1], stations[i], speed)
    if (!views) failToReach(i, ` from stops[${i - 1}]. Move it, or open the way to it.`)
    const last = views.at(-1)!
    stations[i - 1].look ??= views[0].look
    stations[i].look ??= last.look
    addStop(i - 1, time)
    const departure = time + stops[i - 1].hold
    time = stops[i].time ?? roundOff(departure + last.time)
    if (time <= departure)
      fail(`stops[${i}].time is ${time}, but the stops before it last until ${departure}. Give a later time.`)

    for (const view of views.slice(1, -1)) {
      const share = view.time / last.time
      const between = (from: number, to: number) => MathUtils.lerp(from, to, MathUtils.smoothstep(share, 0, 1))
      keyframes.push({
        position: rounded(view.eye),
        lookAt: rounded(pointAhead(view.eye, view.look)),
        ...(fovs && { fov: between(fovs[i - 1], fovs[i]) }),
        ...((stops[i - 1].roll || stops[i].roll) && { roll: between(stops[i - 1].roll, stops[i].roll) }),
        time: roundOff(MathUtils.lerp(departure, time, share), 6),
        via: true,
      })
    }
  }
  addStop(stops.length - 1, time)
  return keyframes
}

/** The error has the index as its `stop`, so that an app can tell its user which view is at fault. */
function failToReach(stop: number, advice: string): never {
  throw Object.assign(new Error(`dollygrip: stops[${stop}] cannot be reached on foot${advice}`), { stop })
}

const rounded = (point: Vector3) => point.toArray().map((each) => roundOff(each, 6)) as Triple

function* stationOf(space: BodySpace, { position, lookAt, quaternion }: CheckedKeyframe, index: number): Work<Station> {
  const { eyeHeight } = space.settings
  const floor = space.below(position, 2 * eyeHeight)
  const feet = floor && (yield* footingAt(space, floor.point))
  if (!feet) failToReach(index, '. Put it at eye height above a floor with room to stand.')
  const look = quaternion ? sightOf(quaternion) : lookAt?.clone().sub(position)
  return { eye: position, feet, look: look?.lengthSq() ? look : undefined }
}
