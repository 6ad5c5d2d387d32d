import { failValue } from '../checks.js'
import type { PlaneSpace } from '../constraints/plane/PlaneSpace.js'
import type { SlidePlane } from '../drag/constraint.js'
import type { Vec } from '../math/vec.js'
import { Walls } from './Walls.js'

type Corners = readonly Vec[]

interface Known {
  outline?: Corners
  plane: PlaneSpace
  walls: Walls
}

const none: readonly Corners[] = []
const known = /* @__PURE__ */ new WeakMap<object, Known>()

/** Every item of a room asks for the same walls on every render, so they are kept for as long as their arrays are. */
export function wallsOf(plane: PlaneSpace, { outline, obstacles = none }: SlidePlane): Walls {
  if (!Array.isArray(obstacles)) failValue('obstacles', obstacles, 'a list of polygons')
  const key = obstacles.length ? obstacles : outline || none
  const last = known.get(key)
  if (last?.plane.equals(plane) && last.outline === outline) return last.walls

  const walls = new Walls(
    outline && plane.flattenAll(outline, 'outline'),
    obstacles.map((corners, i) => plane.flattenAll(corners, `obstacles[${i}]`)),
  )
  known.set(key, { outline, plane, walls })
  return walls
}
