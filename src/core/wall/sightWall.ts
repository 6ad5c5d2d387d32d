import { Plane, Vector2, Vector3 } from 'three'
import type { PlaneSpace } from '../constraints/plane/PlaneSpace.js'
import type { PointerSample } from '../drag/constraint.js'
import { heightOf, pointAt } from '../floor/places.js'
import { segmentFraction } from '../path/segment.js'
import { partAhead } from '../screen/partAhead.js'
import { facing } from '../screen/planeHit.js'
import { FORESHORTENED } from '../screen/screenMotion.js'
import type { ScreenView } from '../screen/ScreenView.js'
import type { WallRun } from './WallRun.js'

/** Seen at a cosine below this, a wall shows too narrow to point at a height on it. */
const EDGE_ON = 0.2

/** Where a pointer is on a wall, or nearest to it. */
export interface Sighting {
  /** Along the wall and up, as for a `WallRun`. */
  point: Vector2
  /** From the pointer. It is 0 on the wall. */
  pixels: number
  /** Along the pointer's ray. */
  distance: number
  /** Whether the camera is on the face's open side. Of a face that is exactly edge-on, whether the pointer is. */
  isFront: boolean
}

/** Finds a pointer on an upright sheet that is some way `out` from a wall. If that is edge-on, it is on a line through `held`. */
export function sightWall(
  pointer: PointerSample,
  plane: PlaneSpace,
  run: WallRun,
  sheet: { min: Vector2; max: Vector2; out: number; held: Vector2 },
): Sighting {
  const { ray, view, pixel } = pointer
  const { min, max, out, held } = sheet
  const level = held.y
  const inSpace = (x: number, y: number) => pointAt(plane, run.positionAt(x, out), y)
  const onSheet = (point: Vector3) => new Vector2(plane.flatten(point).dot(run.along), heightOf(plane, point))
  const pixelsTo = (point?: Vector3) => (point ? view.project(point).distanceTo(pixel) : Infinity)
  const normal = pointAt(plane, run.face.facing, 0).sub(plane.origin)
  const surface = new Plane().setFromNormalAndCoplanarPoint(normal, inSpace(min.x, level))

  const [left, right] = [inSpace(min.x, level), inSpace(max.x, level)]
  let nearest = isEndOn(view, left, right)
    ? nearestShown(pointer, inSpace(held.x, min.y), inSpace(held.x, max.y))
    : nearestShown(pointer, left, right)
  const cosine = nearest ? facing(pointer, nearest, normal) : -Math.sign(surface.distanceToPoint(ray.origin))
  let pixels = pixelsTo(nearest)
  if (Math.abs(cosine) >= EDGE_ON) {
    const hit = ray.intersectPlane(surface, new Vector3())
    const point = hit && onSheet(hit)
    const isOnSheet = point?.equals(point.clone().clamp(min, max))
    const corners = [inSpace(min.x, min.y), inSpace(max.x, min.y), inSpace(max.x, max.y), inSpace(min.x, max.y)]
    nearest = isOnSheet
      ? hit!
      : corners
          .map((corner, i) => nearestShown(pointer, corners.at(i - 1)!, corner))
          .reduce((a, b) => (pixelsTo(b) < pixelsTo(a) ? b : a))
    pixels = isOnSheet ? 0 : pixelsTo(nearest)
  }
  nearest ??= inSpace(min.x, level)
  return {
    point: onSheet(nearest),
    pixels,
    distance: nearest.clone().sub(ray.origin).dot(ray.direction),
    isFront:
      Math.abs(cosine) > 1e-4
        ? cosine < 0
        : surface.distanceToPoint(ray.closestPointToPoint(nearest, new Vector3())) >= 0,
  }
}

/** Whether a segment points at the camera, as a side wall does in an elevation. */
function isEndOn(view: ScreenView, from: Vector3, to: Vector3): boolean {
  const shown = view.project(from).distanceTo(view.project(to)) * view.pixelSizeAt(from.clone().lerp(to, 0.5))
  return view.isAhead(from) && view.isAhead(to) && shown < FORESHORTENED * from.distanceTo(to)
}

/** The point of a segment that shows nearest to a pointer, unless all of it is behind the camera. */
function nearestShown({ view, pixel }: PointerSample, from: Vector3, to: Vector3): Vector3 | undefined {
  const part = partAhead(view, from, to)
  if (!part) return undefined
  const [start, end] = part
  const span = view.project(end).sub(view.project(start))
  const share = segmentFraction(pixel.clone().sub(view.project(start)).dot(span), span.lengthSq())
  // Perspective crowds the far half into fewer pixels than the near half.
  const [near, far] = [share * view.depthAt(start), (1 - share) * view.depthAt(end)]
  return start.clone().lerp(end, near / (near + far))
}
