import type { BodySettings } from '../camera/collider.js'

/** Vertical motion under gravity, integrated exactly, so that a jump is as high at any frame rate. */
export class Fall {
  /** Upwards. */
  speed = 0

  jump({ gravity, jumpHeight }: BodySettings): void {
    this.speed = gravity > 0 ? Math.sqrt(2 * gravity * jumpHeight) : 0
  }

  /** Something has pushed it up or down, which ends any motion the other way. */
  bump(rise: number): void {
    if (rise * this.speed < 0) this.speed = 0
  }

  /** Returns the rise over `time`. */
  advance(time: number, { gravity }: BodySettings): number {
    this.speed -= gravity * time
    return (this.speed + (gravity * time) / 2) * time
  }
}
