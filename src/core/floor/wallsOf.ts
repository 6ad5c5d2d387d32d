import { fail } from '../checks.js'
import type { PlaneSpace } from '../constraints/plane/PlaneSpace.js'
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
export function wallsOf(plane: PlaneSpace, outline?: Corners, obstacles?: readonly Corners[]): Walls {
  const key = obstacles?.length ? obstacles : (outline ?? none)
  const last = known.get(key)
  if (last?.plane.equals(plane) && last.outline === outline) return last.walls

  function flatten(name: string, corners: Corners) {
    if (!Array.isArray(corners)) fail(`${name} is not a list of corners. Give an array of points, such as [x, 0, z].`)
    return corners.map((corner: Vec, i) => plane.flatten(corner, `${name}[${i}]`))
  }
  const walls = new Walls(
    outline && flatten('outline', outline),
    (obstacles ?? none).map((corners, i) => flatten(`obstacles[${i}]`, corners)),
  )
  known.set(key, { outline, plane, walls })
  return walls
}
