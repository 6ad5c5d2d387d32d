import { Box2, Vector2, Vector3, type Object3D } from 'three'
import { fail, failValue } from '../checks.js'
import type { PlaneSpace } from '../constraints/plane/PlaneSpace.js'
import type { ItemPart, SlidePlane } from '../drag/constraint.js'
import { ownBox } from '../drag/ownBox.js'
import type { Triple } from '../math/vec.js'
import type { Solid } from './barrier.js'
import { convexHull } from './convexHull.js'
import { rectangle } from './rectangle.js'

/** Something flat, or not yet loaded, is given this share of its length, or of a unit, as its thickness. */
const LEAST_THICKNESS = 1e-3

/** A geometry holds 0.9 as 0.89999998, and an item should stand at 0.45 from a wall. */
const toMillionths = (length: number) => Math.round(length * 1e6) / 1e6

const WANTED = '[width, depth], or corners such as [x, 0, z]'

export const isSize = (given: unknown): given is readonly number[] =>
  Array.isArray(given) && given.length === 2 && given.every((length) => typeof length === 'number')

export function readFootprint(given: NonNullable<ItemPart['footprint']>, plane: PlaneSpace): Vector2[] {
  if (isSize(given)) {
    const max = new Vector2(...given).divideScalar(2)
    return withThickness(new Box2(max.clone().negate(), max), 0)
  }
  if (typeof given[0] !== 'object') failValue('footprint', given, WANTED)
  const zero = plane.flatten([0, 0, 0])
  const corners = convexHull(plane.flattenAll(given, 'footprint').map((corner) => corner.sub(zero)))
  return corners.length < 3 ? fail(`footprint has no area. Give ${WANTED}.`) : corners
}

/** The corners of a box, which is thickened if it is thinner than a share of its length. */
function withThickness({ min, max }: Box2, share: number): Vector2[] {
  const least = LEAST_THICKNESS * (min.distanceTo(max) || 1)
  const isThin = Math.min(max.x - min.x, max.y - min.y) <= share * min.distanceTo(max)
  return rectangle({ min, max: isThin ? max.max(min.clone().addScalar(least)) : max })
}

/** The box round a handle's children, across a plane and above it. */
function measure(handle: Object3D, { axes: [u, v], normal }: PlaneSpace): { box: Box2; low: number; high: number } {
  const own = ownBox(handle)
  const [centre, size] = [own.getCenter(new Vector3()), own.getSize(new Vector3())]
  const end = (axis: Vector3, sign: number) => {
    const length = Math.abs(axis.x) * size.x + Math.abs(axis.y) * size.y + Math.abs(axis.z) * size.z
    return toMillionths(centre.dot(axis) + (sign * length) / 2)
  }
  const box = new Box2(new Vector2(end(u, -1), end(v, -1)), new Vector2(end(u, 1), end(v, 1)))
  return { box, low: end(normal, -1), high: end(normal, 1) }
}

/** The `[width, height, depth]` of an item that can be resized. Until its value has one, it is that of its children. */
export function sizeOf(value: { size?: Triple }, handle: Object3D, plane: PlaneSpace): Triple {
  if (value.size) return value.size
  const { box, high } = measure(handle, plane)
  return [box.max.x - box.min.x, high, box.max.y - box.min.y]
}

/** An item's solids about its own origin: by its size, by its constraint's options, or else by the box round its children. */
export function solidsOf(given: SlidePlane, handle: Object3D, value: unknown, plane: PlaneSpace): Solid[] {
  let measured: ReturnType<typeof measure> | undefined
  const children = () => (measured ??= measure(handle, plane))
  function childrenSpan(): number[] {
    const { box, low, high } = children()
    const base = given.elevation ? low : 0
    const isFlat = high <= base || high - low <= 1e-6 * box.min.distanceTo(box.max)
    return [base, isFlat ? Infinity : high]
  }

  const size = given.resize && (value as { size?: Triple }).size
  const parts = size ? [{ footprint: [size[0], size[2]], span: [0, size[1]] }] : (given.parts ?? [given])
  const solids = parts.map(({ footprint = given.footprint, span = given.span ?? childrenSpan() }): Solid => ({
    corners: footprint ? readFootprint(footprint, plane) : withThickness(children().box.clone(), LEAST_THICKNESS),
    low: span[0],
    high: span[1],
    isPassable: !given.solid,
  }))
  if (given.top !== undefined && given.top !== false) markTops(solids, given.top)
  return solids
}

/** Whether an item's footprint, or the height of its top, is to come from children that are not there yet. */
export function awaitsChildren(given: SlidePlane, handle: Object3D, value: unknown): boolean {
  if (given.resize && (value as { size?: Triple }).size) return false
  const isGiven = ({ footprint = given.footprint, span = given.span }: ItemPart) =>
    footprint && (span || given.top !== true)
  return !(given.parts ?? [given]).every(isGiven) && ownBox(handle).isEmpty()
}

/** Things stand on the parts that end at the height of the top, or if none does, on all that begin below it. */
function markTops(solids: Solid[], given: number | true): void {
  const top = given === true ? Math.max(...solids.map(({ high }) => high)) : given
  if (top === Infinity) return
  const ending = solids.filter(({ high }) => Math.abs(high - top) <= 1e-6 * top)
  for (const solid of ending.length ? ending : solids.filter(({ low }) => low < top)) solid.top = top
}
