// Where the editor's points may go: on the level plane through each, or on a surface.
import { Ray, Vector3, type Object3D } from 'three'
import { alongAxis } from '../../core/constraints/axis/alongAxis.js'
import type { Constraint } from '../../core/drag/constraint.js'
import { onPart, type ValuePart } from '../../core/drag/onPart.js'
import { shiftPointer } from '../../core/drag/shiftPointer.js'
import { onPlane } from '../../core/constraints/plane/onPlane.js'
import { onSurface } from '../../core/constraints/surface/onSurface.js'
import { roundOff } from '../../core/math/roundOff.js'
import { planeAxes } from '../../core/screen/planeHit.js'
import { surfaceUnder, type SurfacePlace } from '../../core/constraints/surface/surfaceUnder.js'
import type { Pickable } from '../../core/pick/pickVisible.js'
import type { Triple } from '../../core/math/vec.js'
import type { Grip } from '../../dom/drag/Grip.js'
import type { PathShape } from './shape.js'

export interface Placing {
  up: Vector3
  surface?: Pickable | false
  grid: number
  grip: () => Grip<PathShape>
}

type SelectedOf = (shape: PathShape) => number
type PointPart<Part> = (point: Triple) => ValuePart<Triple, Part>

/** A constraint on whichever point of a shape is selected. */
function onSelected<Part>(
  selectedOf: SelectedOf,
  grip: Placing['grip'],
  partOf: PointPart<Part>,
): Constraint<PathShape> {
  const constraint = onPart<PathShape, Part>({ points: [] }, (shape) => {
    const index = selectedOf(shape)
    const part = partOf(shape.points[index] ?? [0, 0, 0])
    return { ...part, with: (value) => ({ ...shape, points: shape.points.with(index, part.with(value)) }) }
  })
  return {
    ...constraint,
    drag(pointer, grab) {
      // An XR controller has a view of its own, and holds a point of the world.
      if (pointer.view.camera !== grip().view()?.camera) return constraint.drag(pointer, grab)
      // A dot or an arrow keeps its size on screen, so it is held some pixels from the point, at any depth.
      const byOrigin = { ...grab, point: grab.point.clone().sub(grab.offset), offset: new Vector3() }
      const shape = constraint.drag(shiftPointer(pointer, grab.pixelOffset.clone().negate()), byOrigin)
      grab.memory = byOrigin.memory
      return shape
    },
  }
}

export function movingPoint(selectedOf: SelectedOf, { up, surface, grid, grip }: Placing) {
  if (surface) {
    return onSelected<SurfacePlace>(selectedOf, grip, (point) => ({
      constraint: onSurface(surface),
      value: { point, normal: up.toArray() },
      with: (place) => place.point,
    }))
  }
  return onSelected<Triple>(selectedOf, grip, (point) => ({
    constraint: onPlane({ origin: new Vector3(...point).projectOnVector(up), normal: up, grid }),
    value: point,
    with: (moved) => moved,
  }))
}

export function liftingPoint(selectedOf: SelectedOf, { up, grid, grip }: Placing) {
  return onSelected<number>(selectedOf, grip, (point) => {
    const foot = new Vector3(...point).projectOnPlane(up)
    const axis = alongAxis({ origin: foot, direction: up, step: grid })
    const at = (height: number) => foot.clone().addScaledVector(up, height).toArray()
    return {
      constraint: { ...axis, pose: (height) => ({ position: at(height) }) },
      value: up.dot(new Vector3(...point)),
      with: at,
    }
  })
}

/** How often a new point that is off the surface comes half-way back. */
const RETREATS = 6

/**
 * Brings a new point onto the surface or the grid. On a grid it stays off it rather than be on top of one of the
 * `others`. Past a surface's edge it comes back towards the point `before` it, and there is none if it finds no room.
 */
export function placeNewPoint(near: Vector3, before: Triple | undefined, others: readonly Triple[], placing: Placing) {
  const isFree = (point: Vector3) => others.every((other) => point.distanceTo(new Vector3(...other)) > 1e-9)
  const asTriple = (point: Vector3) => point.toArray().map((number) => roundOff(number)) as Triple
  const { surface, grip } = placing
  if (!surface) return asTriple([onGridNear(near, others, placing)].find(isFree) ?? near)

  const tried = near.clone()
  for (let i = 0; i <= RETREATS; i++) {
    const placed = onSurfaceNear(tried, others, placing)
    if (placed && isFree(placed)) return asTriple(placed)
    if (before) tried.lerp(new Vector3(...before), 0.5)
  }
  return before
    ? undefined
    : (onSurface(surface).initial as (handle?: Object3D) => SurfacePlace)(grip().connection?.object).point
}

/** The height takes the grid only if the path's other heights do, so that a level path stays level. */
function onGridNear(near: Vector3, others: readonly Triple[], { up, grid }: Placing): Vector3 {
  if (!grid) return near
  const toStop = (distance: number) => Math.round(distance / grid) * grid - distance
  const heightsAreStops = others.every((other) => Math.abs(toStop(up.dot(new Vector3(...other)))) < 1e-9)
  const axes = [...planeAxes(up), ...(heightsAreStops ? [up] : [])]
  return axes.reduce((point, axis) => point.addScaledVector(axis, toStop(near.dot(axis))), near.clone())
}

/** Straight below or above, on the nearest storey. On a wall, where there is no such place, it is along the line of sight. */
function onSurfaceNear(near: Vector3, others: readonly Triple[], { up, surface, grip }: Placing) {
  const view = grip().view()
  if (!view || !surface) return undefined
  const reach = others.reduce((most, other) => Math.max(most, near.distanceTo(new Vector3(...other))), 0) || 1
  const down = (height: number) => new Ray(near.clone().addScaledVector(up, height * reach), up.clone().negate())
  const firstOf = (rays: Ray[]) =>
    rays
      .flatMap((ray) => surfaceUnder(surface, ray, view) ?? [])
      .map(({ point }) => new Vector3(...point))
      .sort((a, b) => a.distanceTo(near) - b.distanceTo(near))
      .at(0)
  return firstOf([0.01, 0.1, 1, 100].map(down)) ?? firstOf([view.rayThrough(view.project(near))])
}
