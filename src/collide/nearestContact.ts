import { Box3, Vector3, type Line3, type Triangle } from 'three'
import { ExtendedTriangle } from 'three-mesh-bvh'
import type { Triangles } from './TriangleSearch.js'

export interface Contact {
  /** From the triangle to the axis. */
  distance: number
  /** From the triangle towards the axis. */
  normal: Vector3
}

const extended = /* @__PURE__ */ new ExtendedTriangle()
const bounds = /* @__PURE__ */ new Box3()
const face = /* @__PURE__ */ new Vector3()
const onTriangle = /* @__PURE__ */ new Vector3()
const onAxis = /* @__PURE__ */ new Vector3()

/** The triangle that is nearest to a capsule's axis, if any is within `radius`. */
export function nearestContact(nearby: Triangles, axis: Line3, radius: number): Contact | undefined {
  const axisBox = new Box3().set(axis.start, axis.start).expandByPoint(axis.end)
  let nearest: Contact | undefined
  nearby.search({
    box: axisBox.clone().expandByScalar(radius),
    limit: radius,
    score: (box) => gapBetween(box, axisBox),
    visit(triangle) {
      const { a, b, c } = triangle
      if (this.score(bounds.set(a, a).expandByPoint(b).expandByPoint(c)) >= this.limit) return
      nearest = contactWithin(this.limit, axis, triangle) ?? nearest
      // A finely cut wall has hundreds of triangles that are as near, to within rounding. One is enough.
      if (nearest) this.limit = nearest.distance * (1 - 1e-5)
    },
  })
  return nearest
}

function gapBetween(a: Box3, b: Box3): number {
  const x = Math.max(0, a.min.x - b.max.x, b.min.x - a.max.x)
  const y = Math.max(0, a.min.y - b.max.y, b.min.y - a.max.y)
  const z = Math.max(0, a.min.z - b.max.z, b.min.z - a.max.z)
  return Math.sqrt(x * x + y * y + z * z)
}

function contactWithin(limit: number, axis: Line3, triangle: Triangle): Contact | undefined {
  // A triangle of no area has no normal, and is not drawn either.
  if (!(triangle.getNormal(face).lengthSq() > 0.5)) return undefined
  const fromStart = onAxis.subVectors(axis.start, triangle.a).dot(face)
  const fromEnd = onAxis.subVectors(axis.end, triangle.a).dot(face)
  if (Math.min(fromStart, fromEnd) >= limit || Math.max(fromStart, fromEnd) <= -limit) return undefined

  if (fromStart * fromEnd < 0 && triangle.containsPoint(axis.at(fromStart / (fromStart - fromEnd), onAxis)))
    onTriangle.copy(onAxis)
  else if (axis.start.equals(axis.end)) triangle.closestPointToPoint(onAxis.copy(axis.start), onTriangle)
  else extended.copy(triangle).closestPointToSegment(axis, onTriangle, onAxis)

  const distance = onAxis.distanceTo(onTriangle)
  if (!(distance < limit)) return undefined
  const normal = distance > 1e-9 ? onAxis.clone().sub(onTriangle).divideScalar(distance) : face.clone()
  // A triangle may be met at its edge, a hair off square, which would nudge a sliding body off its line.
  const square = normal.dot(face)
  if (Math.abs(square) > 1 - 2e-5) normal.copy(face).multiplyScalar(Math.sign(square))
  return { distance, normal }
}
