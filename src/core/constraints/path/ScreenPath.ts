import { MathUtils, Matrix4, Vector4 } from 'three'
import { fail } from '../../checks.js'
import type { Polyline } from '../../path/Polyline.js'
import { segmentFraction } from '../../path/segment.js'
import { searchSegments, type SegmentSearch } from '../../path/SegmentTree.js'
import type { PointerSample } from '../../drag/constraint.js'

export interface PathLimits {
  /** The least `along`. A closed path crosses its seam unless it has a limit. */
  min?: number
  /** The greatest `along`. */
  max?: number
}

/** A place on a path, and how many pixels it is from the pointer. */
export interface ScreenPlace {
  along: number
  distance: number
}

/** A straight piece of a path as it shows on screen, and its nearest place to the pointer. */
interface Piece extends ScreenPlace {
  /** How far through the piece that place shows, from 0 to 1. */
  fraction: number
  /** The piece's length on screen. */
  pixels: number
  /** Pixels from the pointer to the piece's end. */
  endDistance: number
  /** Whether the near plane cut off its end. */
  cutEnd: boolean
}

export type ScreenPointer = Pick<PointerSample, 'pixel' | 'view'>

/** The part of a path that some limits leave, and whether a handle can cross its seam. */
export function rangeOn({ closed, length }: Polyline, { min = -Infinity, max = Infinity }: PathLimits) {
  if (!(min <= max)) fail(`min is ${min} and max is ${max}. Give numbers, with min at most max.`)
  const wraps = closed && length > 0 && min === -Infinity && max === Infinity
  return { min: MathUtils.clamp(min, 0, length), max: MathUtils.clamp(max, 0, length), wraps }
}

/** The rows of `ScreenView.toScreen`. */
const ROW = { x: 0, y: 1, ahead: 2, depth: 3 }
const a = /* @__PURE__ */ new Vector4()
const b = /* @__PURE__ */ new Vector4()

/** Part of a path as it shows on screen, measured from the pointer. */
export class ScreenPath implements SegmentSearch {
  readonly range: ReturnType<typeof rangeOn>
  readonly first: number
  readonly last: number
  limit = Infinity
  #best?: ScreenPlace
  /** `view.toScreen`, with the pointer as the origin. */
  readonly #toPointer: Matrix4

  constructor(
    readonly path: Polyline,
    readonly pointer: ScreenPointer,
    limits: PathLimits,
  ) {
    const { pixel, view } = pointer
    this.range = rangeOn(path, limits)
    this.first = path.segmentAt(this.range.min)
    this.last = path.segmentAt(this.range.max)
    this.#toPointer = new Matrix4().makeTranslation(-pixel.x, -pixel.y, 0).multiply(view.toScreen)
  }

  /** Measures the piece from `start` to `end` of the line between two vertices, unless it is behind the camera. */
  measure(first: number, last: number, start: number, end: number): Piece | undefined {
    this.#project(first, last, start, a)
    this.#project(first, last, end, b)
    const cutStart = a.z < 0
    const cutEnd = b.z < 0
    if (cutStart && cutEnd) return undefined
    if (cutStart || cutEnd) {
      const share = a.z / (a.z - b.z)
      const crossing = MathUtils.lerp(start, end, share)
      const hidden = cutStart ? a : b
      hidden.lerpVectors(a, b, share)
      if (cutStart) start = crossing
      else end = crossing
    }

    const x = a.x / a.w
    const y = a.y / a.w
    const dx = b.x / b.w - x
    const dy = b.y / b.w - y
    const fraction = segmentFraction(-x * dx - y * dy, dx * dx + dy * dy)
    // Perspective crowds the far half of a piece into fewer pixels than the near half.
    const t = (fraction * a.w) / (fraction * a.w + (1 - fraction) * b.w)
    return {
      along: t === 1 ? end : start + t * (end - start),
      distance: Math.sqrt((x + fraction * dx) ** 2 + (y + fraction * dy) ** 2),
      fraction,
      pixels: Math.sqrt(dx * dx + dy * dy),
      endDistance: Math.sqrt((x + dx) ** 2 + (y + dy) ** 2),
      cutEnd,
    }
  }

  #project(first: number, last: number, along: number, target: Vector4): void {
    const { positions: p, alongs } = this.path
    const t = MathUtils.inverseLerp(alongs[first], alongs[last], along)
    const part = (axis: number) => MathUtils.lerp(p[3 * first + axis], p[3 * last + axis], t)
    target.set(part(0), part(1), part(2), 1).applyMatrix4(this.#toPointer)
  }

  /** The nearest place, if any is within `reach` pixels. */
  nearest(reach: number): ScreenPlace | undefined {
    this.#begin(reach)
    searchSegments(this.path.positions, this)
    return this.#best
  }

  /** The nearest place between two vertices. */
  nearestBetween(from: number, to: number): ScreenPlace | undefined {
    this.#begin(Infinity)
    for (let segment = Math.min(from, to); segment < Math.max(from, to); segment++) this.visit(segment)
    return this.#best
  }

  #begin(reach: number): void {
    this.#best = undefined
    // A box behind the camera is infinitely far away, which must be out of any reach.
    this.limit = Math.min(reach * reach, Number.MAX_VALUE)
  }

  visit(segment: number): void {
    const start = Math.max(this.path.alongs[segment], this.range.min)
    const end = Math.min(this.path.alongs[segment + 1], this.range.max)
    const piece = start <= end && this.measure(segment, segment + 1, start, end)
    if (!piece) return
    const { along, distance } = piece
    const distanceSq = distance * distance
    if (distanceSq < this.limit || (distanceSq === this.limit && along < (this.#best?.along ?? Infinity))) {
      this.#best = { along, distance }
      this.limit = distanceSq
    }
  }

  boxDistance(boxes: Float32Array, at: number, origin: Float64Array): number {
    const weights = this.#toPointer.elements
    /** The greatest value in the box of a row of the matrix, or with a `sign` of -1, of its negative. */
    function greatest(row: number, sign = 1): number {
      let value = sign * weights[row + 12]
      for (let axis = 0; axis < 3; axis++) {
        const weight = sign * weights[row + 4 * axis]
        value += weight * (origin[axis] + boxes[weight > 0 ? at + axis + 3 : at + axis])
      }
      return value
    }
    if (greatest(ROW.ahead) < 0) return Infinity
    const x = Math.min(0, greatest(ROW.x), greatest(ROW.x, -1))
    const y = Math.min(0, greatest(ROW.y), greatest(ROW.y, -1))
    return (x * x + y * y) / greatest(ROW.depth) ** 2
  }
}

/** The place on a path that shows nearest to a pixel, if any is within `reach` pixels of it. */
export function nearestOnScreen(
  path: Polyline,
  pointer: ScreenPointer,
  { reach = Infinity, ...limits }: PathLimits & { reach?: number } = {},
): ScreenPlace | undefined {
  return new ScreenPath(path, pointer, limits).nearest(reach)
}
