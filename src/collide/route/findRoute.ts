import { Vector3 } from 'three'
import { readVec, type Triple, type Vec } from '../../core/math/vec.js'
import type { BodySpace } from '../BodySpace.js'
import type { SceneCollider } from '../createCollider.js'
import { spaceIn, type WalkerOptions } from '../spaceIn.js'
import { footingAt } from '../standingPlace.js'
import { planRoute } from './planRoute.js'
import { runInBackground, type Work } from '../work.js'

export interface RouteOptions extends WalkerOptions {
  /** Aborting it stops the search, and the promise rejects with its reason. */
  signal?: AbortSignal
}

/** The waypoints of a walker's feet between two points on floors, all in the world, or undefined if there is no way. */
export async function findRoute(
  collider: SceneCollider,
  from: Vec,
  to: Vec,
  { signal, ...options }: RouteOptions = {},
): Promise<Triple[] | undefined> {
  const space = spaceIn(collider, options)
  const search = searchBetween(space, readVec('from', from, new Vector3()), readVec('to', to, new Vector3()))
  const route = await runInBackground(search, signal)
  return route?.map((feet) => feet.toArray())
}

function* searchBetween(space: BodySpace, from: Vector3, to: Vector3): Work<Vector3[] | undefined> {
  const start = yield* footingAt(space, from)
  const end = yield* footingAt(space, to)
  return start && end && (yield* planRoute(space, start, end))
}
