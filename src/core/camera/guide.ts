import type { Matrix4, Vector2, Vector3 } from 'three'
import type { View } from './View.js'

/** Leads a walking camera to a place. A collider brings one, so only an app with a collider ships it. */
export interface Guide {
  /** Whether a promise of `walkTo` is waiting. */
  readonly isActive: boolean
  /** Whether an active walk has had a `step`. */
  readonly hasSetOff: boolean
  /** The point in the world that shows at a place in the picture, which is from -1 to 1 each way. */
  pointAt(place: Vector2): Vector3 | undefined
  /** Starts a walk, in place of the last. Both points are in the world. */
  walkTo(point: Vector3, speed: number, lookAt?: Vector3): Promise<boolean>
  /** Takes a frame of an active walk, in so many pieces. It is false if it has left the moving of the body to the caller. */
  step(view: View, seconds: number, pieces: number): boolean
  /** Ends any walk, whose promise resolves false. */
  stop(): void
}

/** Moves a camera's position, which is in its parent's space, among things that are in the world. */
export interface Carrier {
  readonly toWorld: Matrix4
  readonly fromWorld: Matrix4
  readonly worldUp: Vector3
  /** The body's radius, in the camera's parent's space. */
  readonly radius: number
  /** Returns the nearest point within the camera's bounds. Both are in the world. */
  readonly confine: (point: Vector3) => Vector3
  move(position: Vector3, travel: Vector3, jump: boolean, seconds: number): boolean
  /** Says that the camera has been put at a position. */
  enter(position: Vector3): void
}
