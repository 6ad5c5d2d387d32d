import { MathUtils, type Vector3 } from 'three'
import { wrapAngle } from '../math/angles.js'
import { anglesAlong } from './angles.js'
import { fillGaps } from './keyframes.js'

/** In how many steps a leg's yaw is followed, to tell which way round it goes. */
const STEPS = 24

const DEGREE = Math.PI / 180

/** The angle that is the same as `angle`, but for whole turns, and is nearest to `other`. */
export const nearTo = (angle: number, other: number) => other + wrapAngle(angle - other)

/** The direction of view on a leg where that follows from the camera's place: towards a subject, or along the course. */
export class Sightline {
  /** At even steps, counting whole turns. A sightline that is always vertical has none. */
  readonly #yaws?: number[]
  /** The pitch up to which the horizon stays level. */
  readonly #levelPitch: number

  /** `start`, `end` and the argument of `directionAt` are distances along the course. */
  constructor(
    private readonly up: Vector3,
    private readonly start: number,
    private readonly end: number,
    private readonly directionAt: (along: number) => Vector3,
  ) {
    const alongs = Array.from({ length: STEPS + 1 }, (_, step) => MathUtils.lerp(start, end, step / STEPS))
    const yaws = fillGaps(alongs.map((along) => anglesAlong(directionAt(along), up).yaw))
    for (let step = 1; yaws && step <= STEPS; step++) yaws[step] = nearTo(yaws[step], yaws[step - 1])
    this.#yaws = yaws
    // A leg that would whip round needs more room to spread the turn over.
    const swings = yaws?.slice(1).map((yaw, step) => Math.abs(yaw - yaws[step])) ?? [0]
    const whip = MathUtils.smoothstep(Math.max(...swings), 20 * DEGREE, 60 * DEGREE)
    this.#levelPitch = MathUtils.lerp(70 * DEGREE, 30 * DEGREE, whip)
  }

  /** From 0 at a pitch where the horizon has to be level, to 1 straight up or down. */
  steepness(pitch: number): number {
    return MathUtils.smoothstep(Math.abs(pitch), this.#levelPitch, Math.PI / 2)
  }

  /** The yaw that the leg ends with, counting whole turns from the one that it starts with. */
  endYaw(startYaw: number): number {
    return this.#yawAtStep(STEPS, startYaw)
  }

  /** The yaw counts whole turns from `startYaw`. Straight up or down there is none. */
  anglesAt(along: number, startYaw: number): { yaw?: number; pitch?: number } {
    const { yaw, pitch } = anglesAlong(this.directionAt(along), this.up)
    if (yaw === undefined) return { pitch }
    const share = MathUtils.inverseLerp(this.start, this.end, along)
    const step = MathUtils.clamp(Math.floor(STEPS * share), 0, STEPS - 1)
    const middle = (this.#yawAtStep(step, startYaw) + this.#yawAtStep(step + 1, startYaw)) / 2
    return { yaw: nearTo(yaw, middle), pitch }
  }

  #yawAtStep(step: number, startYaw: number): number {
    const yaws = this.#yaws
    return yaws ? nearTo(yaws[0], startYaw) + (yaws[step] - yaws[0]) : startYaw
  }
}
