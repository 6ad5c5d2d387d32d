import { Vector3 } from 'three'
import type { Polyline } from '../path/Polyline.js'

const SAMPLES = 16
/** The stretch behind the camera, as a share of the one ahead. It is what eases the view out of a corner. */
const BEHIND = 0.3

const point = /* @__PURE__ */ new Vector3()
const tangent = /* @__PURE__ */ new Vector3()

/** Past the end of an open path, it goes straight on. */
function extendedPointAt(path: Polyline, along: number): Vector3 {
  path.pointAt(along, point)
  return path.closed ? point : point.addScaledVector(path.tangentAt(along, tangent), along - path.clamp(along))
}

/** The way that a path is going, averaged over the next `reach` of it, so that it turns smoothly through corners. */
export function headingAt(path: Polyline, along: number, reach: number, target: Vector3): Vector3 {
  target.set(0, 0, 0)
  for (let i = 1; i <= SAMPLES; i++) {
    const distance = (reach * i) / SAMPLES
    target.add(extendedPointAt(path, along + distance)).sub(extendedPointAt(path, along - BEHIND * distance))
  }
  return target.lengthSq() > 0 ? target.normalize() : path.tangentAt(along, target)
}
