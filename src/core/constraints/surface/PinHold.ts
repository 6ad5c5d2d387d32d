import { Vector3, type Vector2 } from 'three'
import { closestOnSegment } from '../../path/segment.js'
import type { Grab, PointerSample } from '../../drag/constraint.js'
import type { ScreenView } from '../../screen/ScreenView.js'
import type { SurfacePlace } from './surfaceUnder.js'

/** Pixels from the pin that count as on it. */
const ON_THE_PIN = 1
/** The shares of the present hold to try, from all of it down to the tip, which can always be put under the pointer. */
const SLIPS = [1, 0.75, 0.5, 0.25, 0]

/**
 * A hold on something that stands on a surface. If it stands along the normal, its head swings about as it moves, and
 * there may be no place that has the head under the pointer. The hold then slips towards the tip.
 */
export class PinHold {
  /** From 1 where it was grabbed to 0 at the tip. */
  #hold = 1
  /** From the tip to the grabbed point, for a normal. */
  readonly #stem: (normal: Vector3) => Vector3
  /** The pixels of the grab's offset that the stem leaves out. */
  readonly #aside: Vector2
  readonly #slips: number[]

  constructor({ start, offset, pixelOffset }: Grab<SurfacePlace>, view: ScreenView, aligned: boolean) {
    const height = offset.dot(new Vector3(...start.normal).normalize())
    this.#stem = (normal) => (aligned ? normal.setLength(height) : offset.clone())
    this.#aside = pixelOffset.clone().sub(this.#stemOnScreen(start, view))
    this.#slips = aligned ? SLIPS : [1]
  }

  /** Of the places that `under` finds for a pixel, the one that has the pin nearest the pointer. */
  move(
    from: SurfacePlace,
    { pixel, view }: PointerSample,
    under: (pixel: Vector2) => SurfacePlace | undefined,
  ): SurfacePlace | undefined {
    const target = pixel.clone().sub(this.#aside)
    let best: { place: SurfacePlace; hold: number; miss: number } | undefined
    for (const hold of new Set(this.#slips.map((share) => share * this.#hold))) {
      let place: SurfacePlace | undefined = from
      // The stem at the last place is a guess at the stem at the next.
      for (let round = 0; round < 3 && place; round++) {
        place = under(target.clone().addScaledVector(this.#stemOnScreen(place, view), -hold))
        const miss = place ? this.#pixelsFromStem(target, place, view) : Infinity
        if (place && miss < (best?.miss ?? Infinity)) best = { place, hold, miss }
        if (miss < ON_THE_PIN) break
      }
      if (best && best.miss < ON_THE_PIN) break
    }
    this.#hold = best?.hold ?? this.#hold
    return best?.place
  }

  #stemOnScreen({ point, normal }: SurfacePlace, view: ScreenView): Vector2 {
    const tip = new Vector3(...point)
    const head = this.#stem(new Vector3(...normal)).add(tip)
    return view.project(view.isAhead(head) && view.isAhead(tip) ? head : tip).sub(view.project(tip))
  }

  #pixelsFromStem(pixel: Vector2, place: SurfacePlace, view: ScreenView): number {
    const tip = view.project(new Vector3(...place.point))
    const head = this.#stemOnScreen(place, view).add(tip)
    return closestOnSegment(pixel, tip, head).distance
  }
}
