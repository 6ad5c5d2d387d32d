import { Vector3, type Vector3Like } from 'three'
import { EasedRate } from './EasedRate.js'
import type { Intent } from './Intent.js'
import type { CameraSettings } from './options.js'
import type { Bindings } from './Rig.js'

/** Two fingers that move this many pixels are worth a second of travel. */
const PIXELS_A_SECOND = 200

/** The bindings of a camera that looks around from where it is. The keys of `unused` actions stay the page's. */
export function flightBindings({ keys, look, touch }: CameraSettings, unused: string[]): Omit<Bindings, 'wheel'> {
  const lookButton = look === 'right-drag' ? 'right' : look === 'drag' || look === 'lock' ? 'left' : undefined
  return {
    key: (code) => (unused.includes(keys[code]) ? undefined : keys[code]),
    press: (button) => (button === lookButton || (button === 'touch' && touch) ? 'look' : undefined),
    swipes: touch ? 'all' : 'none',
  }
}

/** What an intent means to such a camera: how far to go, and how far to turn. */
export class FlightInput {
  /** Right, up and forward, in seconds of travel at full speed. `read` and `advance` each set it. */
  readonly travel = new Vector3()
  /** Radians of pitch up, yaw left and roll left. `read` and `advance` each set it. */
  readonly angles = new Vector3()
  /** Whether the frame that was last `read` has a move key, a stick or a two-finger drag. */
  asksToMove = false
  readonly #move = new EasedRate()
  readonly #turn = new EasedRate()
  readonly #steer = new Vector3()

  get easing(): boolean {
    return !this.#move.settled || !this.#turn.settled
  }

  /** Takes a frame's rates, and finds what its drags come to. `axes` has a 1 for each way that the camera can move. */
  read(intent: Intent, settings: CameraSettings, axes: Vector3Like): void {
    const { keys } = intent
    const factor = (keys.has('slow') ? settings.slowFactor : 1) * (keys.has('fast') ? settings.fastFactor : 1)
    const [move, turn] = [this.#move.goal, this.#turn.goal]
    move.set(intent.axis('right', 'left'), intent.axis('up', 'down'), intent.axis('forward', 'back'))
    move.add(intent.move).multiply(axes).clampScalar(-1, 1)
    move.multiplyScalar(factor / Math.max(1, move.length()))
    turn.set(
      intent.axis('pitchUp', 'pitchDown'),
      intent.axis('yawLeft', 'yawRight'),
      intent.axis('rollLeft', 'rollRight'),
    )
    turn.add(intent.turn).clampScalar(-1, 1)
    this.#steer.copy(intent.steer)

    this.travel.setScalar(0)
    this.angles.setScalar(0)
    for (const { from, to, gap } of intent.drags) {
      if (gap) this.travel.add({ x: from.x - to.x, y: to.y - from.y, z: gap[1] - gap[0] })
      else if (settings.look !== 'none') this.angles.add({ x: from.y - to.y, y: from.x - to.x, z: 0 })
    }
    this.travel.divideScalar(PIXELS_A_SECOND)
    this.asksToMove = move.lengthSq() + this.travel.lengthSq() > 0
    this.angles.multiplyScalar(settings.lookSpeed)
  }

  /** Finds what the rates come to over some time, as they ease. */
  advance(seconds: number, { smoothTime, turnSpeed }: CameraSettings): void {
    this.#move.advance(seconds, smoothTime, this.travel)
    this.#turn.advance(seconds, smoothTime, this.angles).addScaledVector(this.#steer, seconds).multiplyScalar(turnSpeed)
  }

  stop(): void {
    this.#move.value.setScalar(0)
    this.stopTurning()
  }

  stopTurning(): void {
    this.#turn.value.setScalar(0)
  }
}
