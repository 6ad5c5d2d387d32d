import type { Vector2 } from 'three'
import { closestOnSegment } from '../path/segment.js'
import { figuresOf, type Figure } from './figures.js'
import type { GizmoLayout } from './GizmoLayout.js'
import type { Part } from './parts.js'

/** Pixels from a line, or from the middle of a head, that count as on it: a target 26 px wide. */
const REACH = 13
/** Pixels from a line, and from the middle of a head, that look to be on it. The rest of the reach is its margin. */
const DRAWN = { line: 4, head: 10 }
/** A part that has faded more than this takes no press. */
const FAINT = 0.5
/** Where lines lie on each other, as an edge-on ring does on an arrow, this many pixels decide between them. */
const handicaps: Partial<Record<Part['shape'], number>> = { cube: 1, ring: 2 }

function distanceToLine(pixel: Vector2, line: Vector2[]): number {
  return Math.min(...line.slice(1).map((end, i) => closestOnSegment(pixel, line[i], end).distance))
}

function isInside(pixel: Vector2, corners: Vector2[]): boolean {
  const sides = corners.map((corner, i) =>
    corner
      .clone()
      .sub(corners.at(i - 1)!)
      .cross(pixel.clone().sub(corner)),
  )
  return sides.every((side) => side >= 0) || sides.every((side) => side <= 0)
}

/** The lower, the better. Any head within reach comes before any line. */
function scoreOf({ part, head, line, corners }: Figure, pixel: Vector2, reach: number): number {
  const toHead = head?.distanceTo(pixel) ?? Infinity
  if (toHead <= reach) return toHead
  if (corners && isInside(pixel, corners)) return reach
  const toLine = distanceToLine(pixel, line)
  return toLine <= reach ? 2 * reach + toLine + (handicaps[part.shape] ?? 0) : Infinity
}

function isDrawnAt({ head, line, corners }: Figure, pixel: Vector2): boolean {
  const isOnHead = corners ? isInside(pixel, corners) : head && head.distanceTo(pixel) <= DRAWN.head
  return isOnHead || distanceToLine(pixel, line) <= DRAWN.line
}

/** The part within `reach` pixels of a pixel of the viewport. */
export function pickPart(parts: readonly Part[], layout: GizmoLayout, pixel: Vector2, reach = REACH) {
  const offset = pixel.clone().sub(layout.centre)
  if (offset.length() > 1.5 * layout.size + reach && !parts.some(({ side }) => side)) return undefined
  const figures = figuresOf(parts, layout).filter(({ opacity }) => opacity >= FAINT)
  const scores = figures.map((figure) => scoreOf(figure, offset, reach))
  const best = Math.min(...scores)
  if (best === Infinity) return undefined
  return { part: figures[scores.indexOf(best)].part, inMargin: !figures.some((figure) => isDrawnAt(figure, offset)) }
}
