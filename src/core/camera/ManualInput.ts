import { MathUtils, Vector3 } from 'three'
import { failValue, requireObject } from '../checks.js'
import { readVec } from '../math/vec.js'
import type { Device, Intent } from './Intent.js'

/** Rates from -1 to 1. */
export interface CameraInput {
  move?: readonly [right: number, up: number, forward: number]
  turn?: readonly [pitchUp: number, yawLeft: number, rollLeft: number]
}

function readRates(name: string, rates: readonly number[]): Vector3 {
  if (!rates.every?.((rate) => typeof rate === 'number')) failValue(name, rates, 'a list of three numbers')
  const clamped = rates.map((rate) => MathUtils.clamp(rate, -1, 1) || 0)
  return readVec(name, clamped, new Vector3())
}

/** The app's own stick. */
export class ManualInput implements Device {
  #move = new Vector3()
  #turn = new Vector3()

  set(input: CameraInput): void {
    const { move, turn } = requireObject('input', input)
    const nextMove = move ? readRates('move', move) : this.#move
    if (turn) this.#turn = readRates('turn', turn)
    this.#move = nextMove
  }

  report(intent: Intent): void {
    intent.move.add(this.#move)
    intent.turn.add(this.#turn)
  }
}
