import { Vector3 } from 'three'
import { failValue, isPositive, requireFinite, requireObject } from '../checks.js'
import { readVec, type Vec } from '../math/vec.js'
import type { WalkOptions } from './CameraMove.js'

/** A `teleport` or a `walkTo`. Its points are in the world. */
export type Errand =
  | { kind: 'teleport'; point: Vector3; duration: number }
  | { kind: 'walk'; point: Vector3; speed?: number; lookAt?: Vector3 }

/** Sets off on an errand, or returns `undefined` if it is not the camera for that. */
type Run = (errand: Errand) => Promise<boolean> | undefined

export function readTeleport(point: Vec, options: { duration?: number }): Errand {
  const duration = requireFinite('duration', requireObject('options', options).duration ?? 0)
  return { kind: 'teleport', point: readVec('point', point, new Vector3()), duration }
}

export function readWalk(point: Vec, options: WalkOptions): Errand {
  const { speed, lookAt } = requireObject('options', options)
  if (speed !== undefined && !isPositive(speed)) failValue('speed', speed, 'units a second, above 0')
  const place = readVec('point', point, new Vector3())
  return { kind: 'walk', point: place, speed, lookAt: lookAt && readVec('lookAt', lookAt, new Vector3()) }
}

/** The errands that wait for a controller that can run them, as when one click leaves an orbit camera and teleports. */
export class Errands {
  /** At most a teleport, and then a walk from where that ends. */
  #waiting: { errand: Errand; resolve: (arrived: boolean | Promise<boolean>) => void }[] = []

  add(errand: Errand): Promise<boolean> {
    this.drop(errand.kind === 'walk' ? 'walk' : undefined)
    return new Promise((resolve) => this.#waiting.push({ errand, resolve }))
  }

  /** What `run` turns down goes on waiting. */
  offer(run: Run): void {
    if (!this.#waiting.length) return
    for (const waiting of this.#waiting.splice(0)) {
      const arrived = run(waiting.errand)
      if (arrived) waiting.resolve(arrived)
      else this.#waiting.push(waiting)
    }
  }

  /** Resolves those of one kind, or all of them, false. */
  drop(kind?: Errand['kind']): void {
    for (const waiting of this.#waiting.splice(0)) {
      if (kind && waiting.errand.kind !== kind) this.#waiting.push(waiting)
      else waiting.resolve(false)
    }
  }
}
