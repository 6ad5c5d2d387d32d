import { Vector3, type Vector2 } from 'three'

/** A drag by one pointer or by two fingers together, a burst of the wheel, or a double-click. */
export interface CameraGesture {
  /** What the rig's bindings made of the press, such as 'look'. */
  readonly action: string
}

/** One move of a gesture's centre, in CSS pixels from the top left of the picture. */
export interface PointerMove {
  gesture: CameraGesture
  from: Vector2
  to: Vector2
  /** Pixels between two fingers, before and after. Of a trackpad's pinch, only their ratio is known. */
  gap?: readonly [before: number, after: number]
  /** Radians that two fingers have turned, clockwise. */
  twist?: number
  /** Of the wheel, positive away from the user. */
  notches?: number
}

/** What has happened on all the devices since the last frame. The rig says what it means. */
export class Intent {
  /** The actions of the keys that are down, or were tapped. */
  readonly keys = new Set<string>()
  /** The actions of the keys and buttons that have just gone down. */
  readonly presses = new Set<string>()
  /** From sticks and `setInput`: right, up, forward, each from -1 to 1. */
  readonly move = new Vector3()
  /** From sticks and `setInput`: pitch up, yaw left, roll left, each from -1 to 1. */
  readonly turn = new Vector3()
  /** Like `turn`, but from the mouse, so never eased. */
  readonly steer = new Vector3()
  readonly drags: PointerMove[] = []
  /** Where the scene was clicked, from -1 to 1 across the picture and up it. */
  click?: Vector2
  /** Notches, positive away from the user. */
  wheel = 0
  /** A key that asks for motion is down. A modifier, such as the one for `slow`, does not count. */
  keyed = false
  /** A gesture is under way, even if it is still for now. */
  held = false
  /** A pointer is down on the scene or on a handle, even if it has not moved yet. */
  pressed = false

  /** Whether it asks for any motion. */
  get active(): boolean {
    const rates = this.move.lengthSq() + this.turn.lengthSq() + this.steer.lengthSq()
    return this.keyed || rates > 0 || this.drags.length > 0 || this.wheel !== 0
  }

  /** 1, -1 or 0, from the keys of two opposite actions. */
  axis(more: string, less: string): number {
    return Number(this.keys.has(more)) - Number(this.keys.has(less))
  }

  clear(): void {
    // Emptying a set or an array is slow, even if there is nothing in it.
    if (this.keys.size) this.keys.clear()
    if (this.presses.size) this.presses.clear()
    if (this.drags.length) this.drags.length = 0
    this.move.setScalar(0)
    this.turn.setScalar(0)
    this.steer.setScalar(0)
    this.wheel = 0
    this.click = undefined
    this.keyed = this.held = this.pressed = false
  }
}

/** A device adds drags and notches to the intent as they happen, and on each frame reports what is being held. */
export interface Device {
  report?(intent: Intent, seconds: number): void
}

export function isZero(vector: Vector3): boolean {
  return vector.x === 0 && vector.y === 0 && vector.z === 0
}
