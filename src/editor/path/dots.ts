// What can be pressed: a path's points, and a ghost in the middle of each span that inserts one.
import { Color, Vector2, Vector3 } from 'three'
import type { ScreenView } from '../../core/screen/ScreenView.js'
import type { Sketch } from '../widget/Sketch.js'
import { hitOnWidget, type Caster, type WidgetHit } from '../widget/useWidgetGrip.js'
import { countSpans, pointAtSpan, type PathShape } from './shape.js'

/** Pixels from a dot's centre that count as on it: a target 28 px wide. */
export const REACH = 14
/** Pixels from its centre to the edge of the biggest dot. */
const DRAWN = 9.5
/** Pixels. A span that is shorter on screen has no room for a ghost. */
const GHOST_ROOM = 4 * REACH

/** Twelve corners are round to a quarter of a pixel at a dot's size, and a path can have thousands of dots. */
const ROUND = /* @__PURE__ */ Array.from(
  { length: 12 },
  (_, i) => new Vector2(Math.cos((i * Math.PI) / 6), Math.sin((i * Math.PI) / 6)),
)

export interface Dot {
  /** The point's index, or the index that a ghost's new point would get. */
  index: number
  ghost: boolean
  position: Vector3
}

/** The dots that a view has room for. The ghosts come first, so that points are drawn over them. */
export function dotsIn(shape: PathShape, view: ScreenView): Dot[] {
  const points = shape.points.map((point, index) => ({ index, ghost: false, position: new Vector3(...point) }))
  const pixels = points.map(({ position }) => view.project(position))
  const ghosts = pixels.slice(0, countSpans(shape)).flatMap((pixel, span) => {
    const hasRoom = pixel.distanceTo(pixels[(span + 1) % pixels.length]) >= GHOST_ROOM
    return hasRoom ? { index: span + 1, ghost: true, position: pointAtSpan(shape, span + 0.5) } : []
  })
  return [...ghosts, ...points].filter(({ position }) => view.isAhead(position))
}

/** Of some things with a `position` in the view's space, the one within reach that is nearest to a pointer. */
export function nearestTo<Thing extends { position: Vector3 }>(caster: Caster, view: ScreenView, things: Thing[]) {
  const world = view.of()
  let nearest: (Thing & WidgetHit) | undefined
  let least = Infinity
  for (const thing of things) {
    const hit = hitOnWidget(caster, world, thing.position.clone().applyMatrix4(view.toWorld))
    if (!hit) continue
    const pixels = hit.pixel.distanceTo(view.project(thing.position))
    if (pixels < Math.min(least, Math.max(hit.reach, REACH)))
      [nearest, least] = [{ ...thing, ...hit, inMargin: pixels > DRAWN }, pixels]
  }
  return nearest
}

export function drawDots(sketch: Sketch, picture: { shape: PathShape; selected: number; color: Color }): void {
  const [tint, white] = [picture.color, new Color('#fff')].map((color) => ({ color, opacity: 1 }))
  function draw(dots: Dot[], size: number, fill: typeof tint, outline: typeof tint): void {
    const [outer, inner] = [size / 2, size / 2 - 2].map((radius) =>
      ROUND.map((corner) => corner.clone().multiplyScalar(radius)),
    )
    for (const { position } of dots) {
      sketch.at(position).fill(outer, outline)
      sketch.fill(inner, fill)
    }
  }
  const dots = dotsIn(picture.shape, sketch.view)
  const [ghosts, points] = [dots.filter(({ ghost }) => ghost), dots.filter(({ ghost }) => !ghost)]
  const selection = points.filter(({ index }) => index === picture.selected)
  draw(ghosts, 9, tint, white)
  draw(points, 14, white, tint)
  draw(selection, 2 * DRAWN, tint, white)
}
