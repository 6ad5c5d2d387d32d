import type { Box3, Object3D } from 'three'
import type { CameraLink } from '../camera/CameraLink.js'
import type { ClipRange } from '../camera/ClipPlanes.js'
import { drawnDepths } from '../camera/drawnDepths.js'
import type { Anchor } from './OrbitMoves.js'

/** What an orbiting view keeps between its planes: what was last held, and in an orthographic view the whole scene. */
export function clipRangeOf(link: CameraLink, anchor?: Anchor, sceneBox?: Box3, scene?: Object3D): ClipRange {
  const { view } = link
  const box = view.height ? sceneBox : anchor?.box
  const measureDrawn = scene && (() => drawnDepths(scene, link))
  if (!anchor) return { box, measureDrawn }
  const depth = view.depthOf(anchor.point)
  const nearest = Math.min(view.distance, depth > 0 ? depth : Infinity)
  return { nearest: Math.max(nearest, anchor.closeUp / 10), farthest: depth, box, measureDrawn }
}
