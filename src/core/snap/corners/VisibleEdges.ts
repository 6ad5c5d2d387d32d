import { Vector2, type Vector3 } from 'three'
import type { Face } from '../../constraints/surface/surfaceUnder.js'
import { onScreen } from '../../screen/screenMotion.js'
import type { ScreenView } from '../../screen/ScreenView.js'
import { sharpEdges, SMOOTH, type Edge } from './sharpEdges.js'

/** How many rays round the pixel look for the meshes that are near it. */
const RAYS = 12
/** Pixels to each side of an edge at which its faces are looked at. */
const ASIDE = 0.25
/** Pixels from a corner at which its edges are looked at. */
const ALONG = 1.5
/** A face that is seen at a slant may recede by this many pixels' worth for each pixel on screen. */
const STEEPEST = 20

/** The edges of a surface round a pixel. The meshes say where they may be, and rays say which of them show. */
export class VisibleEdges {
  /** Some of these are hidden, or are seams between two meshes. */
  readonly candidates: Edge[]

  constructor(
    private readonly faceAt: (pixel: Vector2) => Face | undefined,
    private readonly view: ScreenView,
    pixel: Vector2,
    range: number,
  ) {
    const aside = pixel.clone().add({ x: range, y: 0 })
    const ring = Array.from({ length: RAYS }, (_, i) => aside.clone().rotateAround(pixel, (2 * Math.PI * i) / RAYS))
    const faces = [pixel, ...ring].flatMap((each) => faceAt(each) ?? [])
    const margin = range * Math.max(...faces.map(({ point }) => view.pixelSizeAt(point)))
    const deepest = Math.max(...faces.map(({ point }) => view.aheadBy(point)))
    const isNew = ({ hit, matrix }: Face, i: number) =>
      i === faces.findIndex((other) => other.hit.object === hit.object && other.matrix.equals(matrix))
    const toWorld = view.toWorld.getMaxScaleOnAxis()
    this.candidates = faces
      .filter(isNew)
      .flatMap((face) => sharpEdges(face, view.rayThrough(pixel), margin))
      .filter(({ nearest }) => view.isAhead(nearest) && view.aheadBy(nearest) < deepest + STEEPEST * margin * toWorld)
  }

  /** The faces that show beside a point of an edge. There are none if it is hidden, or is a seam within one face. */
  facesBeside({ ends }: Edge, point: Vector3): Face[] {
    const { view } = this
    const { x, y } = onScreen(view, point, ends[1].clone().sub(ends[0]).normalize()).setLength(ASIDE)
    const unit = view.pixelSizeAt(point)
    const touches = (face: Face) => {
      const gap = face.point.clone().sub(point)
      return Math.abs(gap.dot(face.flatNormal)) < ASIDE * unit && gap.length() < STEEPEST * unit
    }
    const faces = [new Vector2(-y, x), new Vector2(y, -x)]
      .flatMap((aside) => this.faceAt(aside.add(view.project(point))) ?? [])
      .filter(touches)
    return faces.length > 1 && faces[0].flatNormal.dot(faces[1].flatNormal) > SMOOTH ? [] : faces
  }

  /** The faces that show round an end of some edges. There are none unless two edges that show make an angle there. */
  facesRound(corner: Vector3): Face[] {
    const { view } = this
    const unit = view.pixelSizeAt(corner)
    const arms = this.candidates.flatMap((edge) => {
      const end = edge.ends.findIndex((each) => each.distanceTo(corner) < unit / 100)
      return end < 0 ? [] : { edge, way: edge.ends[1 - end].clone().sub(corner).normalize() }
    })
    const isBent = (some: { way: Vector3 }[]) => some.some(({ way }) => Math.abs(way.dot(some[0].way)) < SMOOTH)
    if (!isBent(arms)) return []

    const shown = arms.flatMap(({ edge, way }) => {
      const distance = Math.min(
        (ALONG * unit) / onScreen(view, corner, way).length(),
        edge.ends[0].distanceTo(edge.ends[1]) / 2,
      )
      const faces = this.facesBeside(edge, corner.clone().addScaledVector(way, distance))
      return faces.length ? { way, faces } : []
    })
    return isBent(shown) ? shown.flatMap(({ faces }) => faces) : []
  }
}
