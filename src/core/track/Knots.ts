import { bisect } from '../math/bisect.js'

/** Times closer than this many seconds are one moment. */
export const SAME_TIME = 1e-9

/** The moments at which the camera reaches or leaves a keyframe. From each to the next is a span: a leg, or a hold. */
export class Knots {
  readonly times: number[] = [0]
  /** The keyframe that the camera is at, for each knot. */
  readonly keyframes: number[] = [0]

  constructor(arrivals: number[], holds: number[]) {
    arrivals.forEach((arrival, keyframe) => {
      this.#add(arrival, keyframe)
      this.#add(arrival + holds[keyframe], keyframe)
    })
  }

  get spanCount(): number {
    return this.times.length - 1
  }

  /** The span that holds a time. At a knot it is the one that starts there, so the end of the track is one past the last. */
  spanAt(time: number): number {
    return bisect(1, this.times.length, (knot) => this.times[knot] > time) - 1
  }

  /** The leg that a span travels, or undefined if it is a hold. */
  legOf(span: number): number | undefined {
    return this.keyframes[span + 1] > this.keyframes[span] ? this.keyframes[span] : undefined
  }

  #add(time: number, keyframe: number): void {
    // Keyframes that are reached together are alike, and it is the last of them that the camera leaves.
    if (time - this.times.at(-1)! < SAME_TIME) this.keyframes[this.spanCount] = keyframe
    else {
      this.times.push(time)
      this.keyframes.push(keyframe)
    }
  }
}
