import { Vector3, type Vector2 } from 'three'
import { fail } from '../../checks.js'
import { faceUnder, type Face, type SurfacePlace } from '../../constraints/surface/surfaceUnder.js'
import type { Modifier } from '../../drag/modifier.js'
import { heldPointOf } from '../../drag/poseMatrix.js'
import { closestOnSegment } from '../../path/segment.js'
import { HOLD, ON_TARGET, readReach, strongest, type Pull, type SnapOptions } from '../magnet.js'
import { VisibleEdges } from './VisibleEdges.js'

interface Target extends Pull {
  point: Vector3
  /** The ends of its edge, or the corner alone. */
  guide: Vector3[]
  /** The faces that show there. It takes some rays to tell. */
  faces(): Face[]
}

/** How many corners, and how many edges, are looked at in one move. A rough scan may have thousands within reach. */
const MOST_TRIES = 24

/** The target that pulls hardest of those that show. */
function strongestShown(targets: Target[], reach: number, byKey: boolean) {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const target = strongest(targets, reach, byKey)
    if (!target) break
    const faces = target.faces()
    if (faces.length) return { ...target, faces }
    targets = targets.filter(({ point }) => !point.equals(target.point))
  }
  return undefined
}

/** Snaps a handle that is `onSurface` to the corners that show, and failing those to the edges. */
export function snapToCorners(options: SnapOptions = {}): Modifier<SurfacePlace> {
  const reach = readReach(options)
  return (value, { constraint, view, handle, keys, pointer, grab, latest, guides }) => {
    const { surface } = constraint
    if (surface === undefined) fail('modifiers snap to corners with no surface. Use snapToCorners with onSurface.')
    if (keys.alt) return value

    /** From the point by which a place would be held, to the pointer. It is nothing unless that is off the surface. */
    const missOf = (place: SurfacePlace) =>
      pointer && grab ? pointer.pixel.clone().sub(view.project(heldPointOf(constraint, grab)(place))) : undefined
    const from = new Vector3(...latest.point)
    const wanted = view.project(new Vector3(...value.point)).add(missOf(value) ?? { x: 0, y: 0 })
    const onwards = (pixel: Vector2) => pixel.clone().sub(view.project(from))
    const targetAt = (point: Vector3, guide: Vector3[], faces: () => Face[]): Target => ({
      point,
      guide,
      faces,
      pixels: view.isAhead(point) ? view.project(point).distanceTo(wanted) : Infinity,
      isHeld: closestOnSegment(from, guide[0], guide.at(-1)!).distance < ON_TARGET * view.pixelSizeAt(from),
      isAhead: onwards(view.project(point)).dot(onwards(wanted)) > 0,
    })

    const faceAt = (pixel: Vector2) => faceUnder(surface, view.rayThrough(pixel), view, handle)
    const visible = new VisibleEdges(faceAt, view, wanted, (1 + HOLD) * reach)
    const corners = visible.candidates.flatMap(({ ends }) =>
      ends.map((end) => targetAt(end, [end], () => visible.facesRound(end))),
    )
    const edges = visible.candidates.map((edge) =>
      targetAt(edge.nearest, edge.ends, () => visible.facesBeside(edge, edge.nearest)),
    )
    const found = strongestShown(corners, reach, !pointer) ?? strongestShown(edges, reach, !pointer)
    // Off the surface it stays put, though that may be further along an edge than the constraint has been.
    if (!found) return pointer && missOf(latest)!.length() < missOf(value)!.length() ? latest : value

    // It goes on standing on the face that it came by.
    const facing = ({ normal }: Face) => normal.dot(new Vector3(...value.normal))
    const { normal } = found.faces.reduce((best, face) => (facing(face) > facing(best) ? face : best))
    guides.push({ points: found.guide, holds: ({ point }) => found.point.equals(new Vector3(...point)) })
    return { point: found.point.toArray(), normal: normal.toArray() }
  }
}
