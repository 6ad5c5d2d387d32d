import { ShapeUtils, Vector2 } from 'three'

export const points = (...pairs) => pairs.map((pair) => new Vector2(...pair))
export const rectangle = (x0, y0, x1, y1) => points([x0, y0], [x1, y0], [x1, y1], [x0, y1])

/** The area that any polygon shares with a convex one, by cutting away what is outside each side in turn. */
export function sharedArea(polygon, convex) {
  const sides = ShapeUtils.isClockWise(convex) ? convex.toReversed() : convex
  const clipped = sides.reduce((corners, end, i) => {
    const start = sides.at(i - 1)
    const inside = (point) => end.clone().sub(start).cross(point.clone().sub(start))
    return corners.flatMap((corner, j) => {
      const before = corners.at(j - 1)
      const [a, b] = [inside(before), inside(corner)]
      const cut = a < 0 === b < 0 ? [] : [before.clone().lerp(corner, a / (a - b))]
      return b < 0 ? cut : [...cut, corner]
    })
  }, polygon)
  return Math.abs(ShapeUtils.area(clipped))
}

/** How much of a convex shape is outside the outline, or on one of the other polygons. */
export function areaAtFault(shape, outline, others) {
  const outside = Math.abs(ShapeUtils.area(shape)) - sharedArea(outline, shape)
  return others.reduce((sum, other) => sum + sharedArea(other, shape), outside)
}
