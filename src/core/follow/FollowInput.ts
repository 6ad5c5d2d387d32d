import { Vector3 } from 'three'
import type { Intent, PointerMove } from '../camera/Intent.js'
import { CirclingRates } from '../circling/CirclingRates.js'
import { anglesOf, zoomOf } from '../circling/dragAmounts.js'
import { Flick } from '../circling/Flick.js'
import type { FollowSettings } from './followOptions.js'

const orbits = ({ gesture, gap }: PointerMove) => !gap && gesture.action === 'orbit'

/** What an intent means to a camera that follows. */
export class FollowInput {
  /** Of the last `read`: radians of pitch up and yaw left. */
  readonly angles = new Vector3()
  /** Of the last `read`: a zoom in, as the logarithm of the growth. */
  zoom = 0
  /** Whether the user was working the camera in the last `read`, even by holding it still. */
  isBusy = false
  readonly #flick = new Flick()
  readonly #rates = new CirclingRates()
  #isSteering = false

  get moving(): boolean {
    return this.#flick.moving || this.#isSteering
  }

  read(intent: Intent, seconds: number, settings: FollowSettings): void {
    this.angles.setScalar(0)
    this.zoom = 0
    // The stick that moves other cameras is left to move the character.
    intent.move.setScalar(0)
    this.isBusy = intent.active || intent.held
    // A step that takes no time and brings no input must not be taken for the release of a drag.
    if (!seconds && !this.isBusy) return

    const turns = intent.drags.filter(orbits)
    const coast = this.#flick.advance(turns, intent.pressed, seconds, settings.inertia)
    for (const move of coast ? [coast, ...turns] : turns) this.angles.add(anglesOf(move, settings.lookSpeed))
    for (const move of intent.drags) this.zoom += zoomOf(move)
    this.#isSteering = this.#rates.advance(intent, seconds, settings)
    if (!this.#isSteering) return
    this.angles.add(this.#rates.angles)
    this.zoom += this.#rates.shift.z
  }

  stop(): void {
    this.#flick.stop()
    this.#rates.stop()
    this.#isSteering = false
  }
}
