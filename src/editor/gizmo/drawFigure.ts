import { Quaternion, Vector2, type Vector3 } from 'three'
import { squared } from '../../core/gizmo/axes.js'
import type { Figure } from '../../core/gizmo/figures.js'
import type { GizmoLayout } from '../../core/gizmo/GizmoLayout.js'
import { circle, closed, drawCone, drawEdge, drawLine, shaded } from '../widget/shapes.js'
import type { Sketch } from '../widget/Sketch.js'
import type { Paint } from '../widget/Triangles.js'

export interface PartPaint extends Paint {
  /** It is hovered, held or has the keys. */
  lit: boolean
}

/** In pixels, at the default size. */
const LINE = 2.5
const CUBE = 5.5
const CENTRE = 10

const faded = ({ color, opacity }: Paint, share: number) => ({ color, opacity: opacity * share })

function drawCube(sketch: Sketch, head: Vector2, layout: GizmoLayout, zoom: number, paint: Paint): void {
  const { frame, toEye, back, right, down } = layout
  // It is drawn as it would paint in the middle of the view, where the perspective does not stretch it.
  const toMiddle = new Quaternion().setFromUnitVectors(toEye, back)
  const toScreen = (axis: Vector3) => {
    const seen = axis
      .clone()
      .applyQuaternion(toMiddle)
      .multiplyScalar(Math.sign(axis.dot(toEye)) || 1)
    return new Vector2(seen.dot(right) / right.length(), seen.dot(down) / down.length())
  }
  const normals = squared(frame.scaleAxes).map(toScreen)
  const faces = normals.map((normal, index) => {
    const [u, v] = normals.toSpliced(index, 1)
    const corner = (a: number, b: number) =>
      normal
        .clone()
        .addScaledVector(u, a)
        .addScaledVector(v, b)
        .multiplyScalar(CUBE * zoom)
        .add(head)
    return [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)]
  })
  for (const face of faces) drawEdge(sketch, face, faded(paint, 0.7))
  for (const [i, { x, y }] of normals.entries()) sketch.fill(faces[i], shaded(paint, 0.8 - 0.2 * x - 0.35 * y))
}

/** Draws the shaft or the ring of a figure. */
export function drawStem(sketch: Sketch, { part, line }: Figure, paint: PartPaint): void {
  const width = part.axis === undefined ? 0.7 * LINE : LINE
  drawLine(sketch, line, paint.lit ? width + 1.5 : width, paint)
}

/** Draws the cone, the cube, the square or the centre of a figure. */
export function drawHead(sketch: Sketch, { part, head, corners }: Figure, layout: GizmoLayout, paint: PartPaint): void {
  if (!head) return
  const zoom = Math.sqrt(layout.size / 100) * (paint.lit ? 1.2 : 1)
  const axis = layout.axisOf(part)
  if (part.shape === 'arrow')
    return drawCone(sketch, { head, zoom, shown: layout.show(axis), towardsEye: axis.dot(layout.toEye) }, paint)
  if (part.shape === 'cube') return drawCube(sketch, head, layout, zoom, paint)
  if (corners) drawPane(sketch, closed(corners), paint)
  else drawDisc(sketch, head, CENTRE * zoom, paint)
}

export function drawDisc(sketch: Sketch, centre: Vector2, radius: number, paint: PartPaint): void {
  const outline = circle(radius).map((point) => point.add(centre))
  drawPane(sketch, outline, paint)
}

function drawPane(sketch: Sketch, outline: Vector2[], paint: PartPaint): void {
  sketch.fill(outline, faded(paint, paint.lit ? 0.85 : 0.45))
  drawLine(sketch, outline, 1.5, paint)
}
