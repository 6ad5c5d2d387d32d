import { Vector2, type Color } from 'three'
import type { GizmoFrame } from '../../core/gizmo/edit.js'
import { arc, figureOf, figuresOf, placesOfSquare, radiusOf, squareAt, type Figure } from '../../core/gizmo/figures.js'
import type { HeldPart } from '../../core/gizmo/Gizmo.js'
import { GizmoLayout } from '../../core/gizmo/GizmoLayout.js'
import type { Part } from '../../core/gizmo/parts.js'
import { drawDisc, drawHead, drawStem, type PartPaint } from './drawFigure.js'
import { drawLine } from '../widget/shapes.js'
import type { Sketch } from '../widget/Sketch.js'
import type { Paint } from '../widget/Triangles.js'

export interface GizmoPicture {
  frame?: GizmoFrame
  size: number
  parts: readonly Part[]
  /** For X, Y and Z, and then for the parts that have no axis. */
  colors: Color[]
  /** The id of the part that is hovered, or else has the keys. */
  lit?: string
  /** The part that a pointer is dragging. The others are left out. */
  dragged?: HeldPart
  enabled: boolean
}

const TURN = 2 * Math.PI

function paintOf({ part, opacity }: Figure, { colors, lit, dragged, enabled }: GizmoPicture): PartPaint {
  const color = colors[part.axis ?? 3]
  if (dragged || part.id === lit) return { color: color.clone().multiplyScalar(1.3), lit: true, opacity: 1 }
  const strength = enabled ? 1 : 0.3
  return { color, lit: false, opacity: opacity * strength }
}

function drawAtRest(sketch: Sketch, layout: GizmoLayout, picture: GizmoPicture): void {
  const { parts } = picture
  const nearness = ({ part }: Figure) => (part.shape === 'centre' ? 2 : layout.axisOf(part).dot(layout.toEye))
  const figures = figuresOf(parts, layout).sort((a, b) => nearness(a) - nearness(b))
  const [rings, others] = [true, false].map((isRing) =>
    figures.filter(({ part }) => isRing === (part.shape === 'ring')),
  )
  for (const figure of [...rings, ...others]) drawStem(sketch, figure, paintOf(figure, picture))
  for (const figure of others) drawHead(sketch, figure, layout, paintOf(figure, picture))
}

/** The whole ring, and the sector that has been swept. Each whole turn darkens it. */
function drawTurn(
  sketch: Sketch,
  layout: GizmoLayout,
  held: HeldPart,
  radius: number,
  angle: number,
  paint: Paint,
): void {
  const axis = held.layout.axisOf(held.part)
  const circle = layout.circle(axis, held.arm ?? layout.nearSide(axis).multiplyScalar(held.rollSign))
  const whole = arc(circle, radius, 0, TURN)
  const swept = arc(circle, radius, 0, angle % TURN)
  const turns = Math.trunc(Math.abs(angle) / TURN)
  sketch.fill(whole, { ...paint, opacity: Math.min(0.2 * turns, 0.5) })
  sketch.fill([new Vector2(), ...swept], { ...paint, opacity: 0.3 })
  drawLine(sketch, whole, 3, paint)
  drawLine(sketch, [new Vector2(), swept[0]], 1, paint)
  drawLine(sketch, [new Vector2(), swept.at(-1)!], 2.5, paint)
}

/** The axes that a drag keeps to, right across the view. */
function drawTracks(sketch: Sketch, layout: GizmoLayout, { part }: HeldPart, colors: Color[]): void {
  if (part.axis === undefined || part.mode === 'rotate') return
  const axes = part.mode === 'scale' ? layout.frame.scaleAxes : layout.frame.axes
  for (const [index, axis] of axes.entries()) {
    if ((index === part.axis) === (part.shape === 'square')) continue
    const end = layout.show(axis).setLength(layout.view.width + layout.view.height)
    sketch.stroke([end.clone().negate(), end], 1.25, { color: colors[index], opacity: 0.7 })
  }
}

function drawDrag(sketch: Sketch, layout: GizmoLayout, held: HeldPart, picture: GizmoPicture): void {
  const { part, made, quarter } = held
  const figure =
    quarter === undefined
      ? figureOf(part, picture.parts, layout)
      : squareAt(placesOfSquare(part, layout)[quarter], part, layout)
  if (!figure) return
  const paint = paintOf(figure, picture)
  drawTracks(sketch, layout, held, picture.colors)
  if (made.mode === 'rotate') {
    return drawTurn(sketch, layout, held, radiusOf(part, picture.parts, layout.size), made.angle, paint)
  }

  const ghost = { ...paint, lit: false, opacity: 0.35 }
  if (made.mode === 'translate') {
    const { view, centre } = layout
    const start = held.layout.frame.centre
    const head = view.project(start).sub(centre)
    if (view.isAhead(start)) drawDisc(sketch, head, 4, paint)
  } else if (part.side) {
    drawHead(sketch, figureOf(part, [part], layout)!, layout, ghost)
  } else if (part.shape === 'cube') {
    drawHead(sketch, figure, layout, ghost)
    figure.head = figure.head!.clone().multiplyScalar(made.factor)
    figure.line = [new Vector2(), figure.head]
  } else {
    const circle = layout.circle(layout.back, layout.nearSide(layout.back))
    const radius = layout.size / 2
    drawLine(sketch, arc(circle, radius, 0, TURN), 1.5, ghost)
    drawLine(sketch, arc(circle, radius * made.factor, 0, TURN), 2, paint)
  }
  drawStem(sketch, figure, paint)
  drawHead(sketch, figure, layout, paint)
}

/** Draws a gizmo on a sketch of the world. */
export function drawGizmo(sketch: Sketch, picture: GizmoPicture): void {
  const { frame, size, dragged } = picture
  if (!frame) return
  // A drag keeps the axes that it began with, and only a move takes the centre along.
  const start = dragged?.layout.frame ?? frame
  const centre = dragged?.part.mode === 'translate' ? frame.centre : start.centre
  const layout = GizmoLayout.of({ ...start, centre }, sketch.view, size)
  if (!layout) return
  if (dragged) drawDrag(sketch.at(centre), layout, dragged, picture)
  else drawAtRest(sketch.at(centre), layout, picture)
}
