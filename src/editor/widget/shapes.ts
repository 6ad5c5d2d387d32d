import { Color, Vector2 } from 'three'
import { arc } from '../../core/gizmo/figures.js'
import type { Sketch } from './Sketch.js'
import type { Paint } from './Triangles.js'

/** In pixels. */
const CONE = { length: 22, radius: 7 }

const BLACK = /* @__PURE__ */ new Color(0x10151c)

export const shaded = ({ color, opacity }: Paint, light: number) => ({
  color: color.clone().multiplyScalar(light),
  opacity,
})
export const closed = (corners: Vector2[]) => [...corners, corners[0]]
export const circle = (radius: number) =>
  arc((angle) => new Vector2(Math.cos(angle), Math.sin(angle)), radius, 0, 2 * Math.PI)

/** A line with a faint dark edge, which sets it off from a scene of its own colour. */
export function drawLine(sketch: Sketch, line: Vector2[], width: number, paint: Paint): void {
  sketch.stroke(line, width + 1.5, { color: BLACK, opacity: 0.3 * paint.opacity })
  sketch.stroke(line, width, paint)
}

export function drawEdge(sketch: Sketch, corners: Vector2[], { opacity }: Paint): void {
  sketch.stroke(closed(corners), 1.5, { color: BLACK, opacity: 0.3 * opacity })
}

interface Cone {
  /** The pixel of its middle. */
  head: Vector2
  /** Its direction on screen, which is 1 long when it is square to the view. */
  shown: Vector2
  /** The cosine between its direction and the one to the eye. */
  towardsEye: number
  zoom: number
}

export function drawCone(sketch: Sketch, { head, shown, towardsEye, zoom }: Cone, paint: Paint): void {
  const length = CONE.length * shown.length()
  const depth = CONE.radius * Math.abs(towardsEye)
  const place = (along: number, across: number) =>
    new Vector2(along - 0.4 * length, across).multiplyScalar(zoom).rotateAround(new Vector2(), shown.angle()).add(head)
  const rim = (angle: number) => place(depth * Math.cos(angle), CONE.radius * Math.sin(angle))
  const tangent = Math.acos(Math.min(depth / length, 1))
  const tip = place(length, 0)
  const outline = [tip, ...arc(rim, 1, tangent, 2 * Math.PI - tangent)]

  drawEdge(sketch, outline, paint)
  // The light is at the top left.
  const lightSide = Math.sign(shown.y - shown.x) || 1
  for (let i = 2; i < outline.length; i++) {
    const across = Math.cos((Math.PI * i) / outline.length)
    sketch.fill([tip, outline[i - 1], outline[i]], shaded(paint, 0.85 + 0.25 * lightSide * across))
  }
  if (towardsEye < 0) sketch.fill(arc(rim, 1, 0, 2 * Math.PI), shaded(paint, 0.55))
}
