import { Matrix4, Vector2, type Color } from 'three'
import { arc, figureOf, figuresOf, radiusOf, type Figure } from '../../core/gizmo/figures.js'
import type { Held } from '../../core/gizmo/Gizmo.js'
import { Layout } from '../../core/gizmo/Layout.js'
import type { Part } from '../../core/gizmo/parts.js'
import { drawDisc, drawHead, drawLine, drawStem, type Look } from './drawFigure.js'
import type { FlatMesh, Paint } from './FlatMesh.js'

export interface Picture {
  parts: readonly Part[]
  /** For X, Y and Z, and then for the parts that have no axis. */
  colors: Color[]
  /** The id of the part that is hovered, or else has the keys. */
  lit?: string
  /** The part that a pointer is dragging. The others are left out. */
  dragged?: Held
  enabled: boolean
}

const TURN = 2 * Math.PI

function lookOf({ part, opacity }: Figure, { colors, lit, dragged, enabled }: Picture): Look {
  const color = colors[part.axis ?? 3]
  if (dragged || part.id === lit) return { color: color.clone().multiplyScalar(1.3), lit: true, opacity: 1 }
  const strength = enabled ? 1 : 0.3
  return { color, lit: false, opacity: opacity * strength }
}

function drawAtRest(mesh: FlatMesh, layout: Layout, picture: Picture): void {
  const { parts } = picture
  const nearness = ({ part }: Figure) => (part.shape === 'centre' ? 2 : layout.axisOf(part).dot(layout.toEye))
  const figures = figuresOf(parts, layout).sort((a, b) => nearness(a) - nearness(b))
  const [rings, others] = [true, false].map((isRing) =>
    figures.filter(({ part }) => isRing === (part.shape === 'ring')),
  )
  for (const figure of [...rings, ...others]) drawStem(mesh, figure, lookOf(figure, picture))
  for (const figure of others) drawHead(mesh, figure, layout, lookOf(figure, picture))
}

/** The whole ring, and the sector that has been swept. Each whole turn darkens it. */
function drawTurn(mesh: FlatMesh, layout: Layout, held: Held, radius: number, angle: number, paint: Paint): void {
  const axis = held.layout.axisOf(held.part)
  const circle = layout.circle(axis, held.arm ?? layout.nearSide(axis).multiplyScalar(held.side))
  const whole = arc(circle, radius, 0, TURN)
  const swept = arc(circle, radius, 0, angle % TURN)
  const turns = Math.trunc(Math.abs(angle) / TURN)
  mesh.fill(whole, { ...paint, opacity: Math.min(0.2 * turns, 0.5) })
  mesh.fill([new Vector2(), ...swept], { ...paint, opacity: 0.3 })
  drawLine(mesh, whole, 3, paint)
  drawLine(mesh, [new Vector2(), swept[0]], 1, paint)
  drawLine(mesh, [new Vector2(), swept.at(-1)!], 2.5, paint)
}

/** The axes that a drag keeps to, right across the view. */
function drawTracks(mesh: FlatMesh, layout: Layout, { part }: Held, colors: Color[]): void {
  if (part.axis === undefined || part.mode === 'rotate') return
  const axes = part.mode === 'scale' ? layout.frame.scaleAxes : layout.frame.axes
  for (const [index, axis] of axes.entries()) {
    if ((index === part.axis) === (part.shape === 'square')) continue
    const end = layout.show(axis).setLength(layout.view.width + layout.view.height)
    mesh.stroke([end.clone().negate(), end], 1.25, { color: colors[index], opacity: 0.7 })
  }
}

function drawDrag(mesh: FlatMesh, layout: Layout, held: Held, picture: Picture): void {
  const { part, made } = held
  // A square keeps the quarter that it was grabbed in.
  const figure = figureOf(part, picture.parts, part.shape === 'square' ? held.layout : layout)
  if (!figure) return
  const look = lookOf(figure, picture)
  drawTracks(mesh, layout, held, picture.colors)
  if (made.mode === 'rotate') {
    return drawTurn(mesh, layout, held, radiusOf(part, picture.parts, layout.size), made.angle, look)
  }

  const ghost = { ...look, lit: false, opacity: 0.35 }
  if (made.mode === 'translate') {
    const { view, centre } = layout
    const start = held.layout.frame.centre
    const head = view.project(start).sub(centre)
    if (view.isAhead(start)) drawDisc(mesh, head, 4, look)
  } else if (part.shape === 'cube') {
    drawHead(mesh, figure, layout, ghost)
    figure.head = figure.head!.clone().multiplyScalar(made.factor)
    figure.line = [new Vector2(), figure.head]
  } else {
    const circle = layout.circle(layout.back, layout.nearSide(layout.back))
    const radius = layout.size / 2
    drawLine(mesh, arc(circle, radius, 0, TURN), 1.5, ghost)
    drawLine(mesh, arc(circle, radius * made.factor, 0, TURN), 2, look)
  }
  drawStem(mesh, figure, look)
  drawHead(mesh, figure, layout, look)
}

/** Draws a gizmo as a view shows it. With no layout it draws nothing. */
export function drawGizmo(mesh: FlatMesh, now: Layout | undefined, picture: Picture): void {
  if (!now) return mesh.show()
  const { dragged } = picture
  // A drag keeps the axes that it began with, and only a move takes the centre along.
  const start = dragged?.layout.frame
  const centre = start && dragged.part.mode !== 'translate' ? start.centre : now.frame.centre
  const layout = start ? new Layout({ ...start, centre }, now.view, now.size) : now
  if (dragged) drawDrag(mesh, layout, dragged, picture)
  else drawAtRest(mesh, layout, picture)
  mesh.show(new Matrix4().makeBasis(layout.right, layout.down, layout.back).setPosition(centre))
}
