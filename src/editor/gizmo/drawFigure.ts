import { Color, Quaternion, Vector2, Vector3 } from 'three'
import { squared } from '../../core/gizmo/axes.js'
import { arc, type Figure } from '../../core/gizmo/figures.js'
import type { Layout } from '../../core/gizmo/Layout.js'
import type { FlatMesh, Paint } from './FlatMesh.js'

export interface Look extends Paint {
  /** It is hovered, held or has the keys. */
  lit: boolean
}

/** In pixels, at the default size. */
const LINE = 2.5
const CONE = { length: 22, radius: 7 }
const CUBE = 5.5
const CENTRE = 10

const BLACK = /* @__PURE__ */ new Color(0x10151c)

const shaded = ({ color, opacity }: Paint, light: number) => ({ color: color.clone().multiplyScalar(light), opacity })
const faded = ({ color, opacity }: Paint, share: number) => ({ color, opacity: opacity * share })
const closed = (corners: Vector2[]) => [...corners, corners[0]]
const unitCircle = (angle: number) => new Vector2(Math.cos(angle), Math.sin(angle))

/** A line with a faint dark edge, which sets it off from a scene of its own colour. */
export function drawLine(mesh: FlatMesh, line: Vector2[], width: number, paint: Paint): void {
  mesh.stroke(line, width + 1.5, { color: BLACK, opacity: 0.3 * paint.opacity })
  mesh.stroke(line, width, paint)
}

function drawEdge(mesh: FlatMesh, corners: Vector2[], { opacity }: Paint): void {
  mesh.stroke(closed(corners), 1.5, { color: BLACK, opacity: 0.3 * opacity })
}

function drawCone(mesh: FlatMesh, head: Vector2, direction: Vector3, layout: Layout, zoom: number, paint: Paint): void {
  const shown = layout.show(direction)
  const towardsEye = direction.dot(layout.toEye)
  const length = CONE.length * shown.length()
  const depth = CONE.radius * Math.abs(towardsEye)
  const place = (along: number, across: number) =>
    new Vector2(along - 0.4 * length, across).multiplyScalar(zoom).rotateAround(new Vector2(), shown.angle()).add(head)
  const rim = (angle: number) => place(depth * Math.cos(angle), CONE.radius * Math.sin(angle))
  const tangent = Math.acos(Math.min(depth / length, 1))
  const tip = place(length, 0)
  const outline = [tip, ...arc(rim, 1, tangent, 2 * Math.PI - tangent)]

  drawEdge(mesh, outline, paint)
  // The light is at the top left.
  const lightSide = Math.sign(shown.y - shown.x) || 1
  for (let i = 2; i < outline.length; i++) {
    const across = Math.cos((Math.PI * i) / outline.length)
    mesh.fill([tip, outline[i - 1], outline[i]], shaded(paint, 0.85 + 0.25 * lightSide * across))
  }
  if (towardsEye < 0) mesh.fill(arc(rim, 1, 0, 2 * Math.PI), shaded(paint, 0.55))
}

function drawCube(mesh: FlatMesh, head: Vector2, layout: Layout, zoom: number, paint: Paint): void {
  const { frame, toEye, back, right, down } = layout
  // It is drawn as it would look in the middle of the view, where the perspective does not stretch it.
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
  for (const face of faces) drawEdge(mesh, face, faded(paint, 0.7))
  for (const [i, { x, y }] of normals.entries()) mesh.fill(faces[i], shaded(paint, 0.8 - 0.2 * x - 0.35 * y))
}

/** Draws the shaft or the ring of a figure. */
export function drawStem(mesh: FlatMesh, { part, line }: Figure, look: Look): void {
  const width = part.axis === undefined ? 0.7 * LINE : LINE
  drawLine(mesh, line, look.lit ? width + 1.5 : width, look)
}

/** Draws the cone, the cube, the square or the centre of a figure. */
export function drawHead(mesh: FlatMesh, { part, head, corners }: Figure, layout: Layout, look: Look): void {
  if (!head) return
  const zoom = Math.sqrt(layout.size / 100) * (look.lit ? 1.2 : 1)
  if (part.shape === 'arrow') return drawCone(mesh, head, layout.axisOf(part), layout, zoom, look)
  if (part.shape === 'cube') return drawCube(mesh, head, layout, zoom, look)
  if (corners) drawPane(mesh, closed(corners), look)
  else drawDisc(mesh, head, CENTRE * zoom, look)
}

export function drawDisc(mesh: FlatMesh, centre: Vector2, radius: number, look: Look): void {
  const outline = arc(unitCircle, radius, 0, 2 * Math.PI).map((point) => point.add(centre))
  drawPane(mesh, outline, look)
}

function drawPane(mesh: FlatMesh, outline: Vector2[], look: Look): void {
  mesh.fill(outline, faded(look, look.lit ? 0.85 : 0.45))
  drawLine(mesh, outline, 1.5, look)
}
