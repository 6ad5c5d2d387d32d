import type { Vector3 } from 'three'
import { findLanding, tryStride, type Stance } from './stride.js'
import type { Surroundings } from './Surroundings.js'

/**
 * What kind of place a walker would be in: a `'floor'` has room to walk about, a `'perch'` is small and left by
 * dropping off it, as a table is, and a `'pen'` has no way out.
 */
export type Footing = 'floor' | 'perch' | 'pen'

/** Cells, each a radius square. This many are a floor: 8 m² with the default radius, which is more than a bed. */
const OPEN_FLOOR = 128
/** Cells. With nothing to drop off, this many are a small room. */
const SMALL_ROOM = 32

interface Area {
  /** Where the feet were in each cell. */
  reached: Map<string, Vector3>
  /** Where strides ended that cannot be taken back. */
  drops: Vector3[]
}

/** Finds out how far a walker could get from a place, by walking a grid. It remembers, so keep one only briefly. */
export class FloorSurvey {
  /** A place is `'roomy'` when enough was walked to know that it is no pen, but not to tell a floor from a perch. */
  readonly #known = new Map<string, Footing | 'roomy'>()

  constructor(private readonly around: Surroundings) {}

  footingAt(start: Vector3): Footing {
    const known = this.#known.get(this.#cellOf(start))
    if (known && known !== 'roomy') return known
    const area = this.#explore(start, OPEN_FLOOR)
    return area.reached.size >= OPEN_FLOOR ? this.#remember(area, 'floor') : this.#judgeSmall(area)
  }

  /** Whether a fall from here ends somewhere that can be left again. */
  canLand(feet: Vector3): boolean {
    const landing = findLanding(this.around, feet)
    if (!landing) return false
    const known = this.#known.get(this.#cellOf(landing))
    if (known) return known !== 'pen'
    const area = this.#explore(landing, SMALL_ROOM)
    const footing = area.reached.size >= SMALL_ROOM ? this.#remember(area, 'roomy') : this.#judgeSmall(area)
    return footing !== 'pen'
  }

  /** The footing of an area that has been walked to its ends. */
  #judgeSmall(area: Area): Footing {
    // Until a way out is found, a drop that comes back to this place is none.
    this.#remember(area, 'pen')
    if (area.drops.some((feet) => this.canLand(feet))) return this.#remember(area, 'perch')
    return this.#remember(area, area.reached.size < SMALL_ROOM ? 'pen' : 'floor')
  }

  #remember<Kind extends Footing | 'roomy'>({ reached }: Area, kind: Kind): Kind {
    for (const cell of reached.keys()) this.#known.set(cell, kind)
    return kind
  }

  /** Walks until there is nowhere new to go, or it has reached `enough` cells. */
  #explore(start: Vector3, enough: number): Area {
    const { around } = this
    const moves = around.compass(4).map((direction) => direction.multiplyScalar(around.stride))
    const reached = new Map([[this.#cellOf(start), start]])
    const drops: Vector3[] = []
    // A Map's iterator also visits what is added on the way.
    for (const feet of reached.values()) {
      if (reached.size >= enough) break
      around.focus(around.above(feet, around.settings.eyeHeight), feet)
      for (const move of moves) {
        if (reached.has(this.#cellOf(feet.clone().addScaledVector(move, 2)))) continue
        const stance = this.#twoStrides(feet, move)
        if (stance?.oneWay) drops.push(stance.feet)
        else if (stance && !reached.has(this.#cellOf(stance.feet))) reached.set(this.#cellOf(stance.feet), stance.feet)
      }
    }
    return { reached, drops }
  }

  #twoStrides(feet: Vector3, move: Vector3): Stance | undefined {
    const first = tryStride(this.around, feet, move)
    return first && !first.oneWay ? (tryStride(this.around, first.feet, move) ?? first) : first
  }

  #cellOf(feet: Vector3): string {
    const { sides, up, settings } = this.around
    return [...sides, up].map((axis) => Math.round(feet.dot(axis) / settings.radius)).join()
  }
}
