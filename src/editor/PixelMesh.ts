import { BufferAttribute, BufferGeometry, Matrix4, Vector2, Vector3, type Camera, type Vector4 } from 'three'
import { nearPlaneOf } from '../core/screen/ScreenView.js'
import { WidgetMesh } from './WidgetMesh.js'

export type Segment = readonly [start: Vector3, end: Vector3]

const toCamera = /* @__PURE__ */ new Matrix4()
const start = /* @__PURE__ */ new Vector3()
const end = /* @__PURE__ */ new Vector3()
const projected = /* @__PURE__ */ new Vector3()
const corner = /* @__PURE__ */ new Vector3()
const along = /* @__PURE__ */ new Vector2()

function createQuads(count: number): BufferGeometry {
  const uvs = new Float32Array(8 * count)
  const indices = new Uint32Array(6 * count)
  for (let i = 0; i < count; i++) {
    uvs.set([0, 0, 0, 1, 1, 0, 1, 1], 8 * i)
    indices.set(
      [0, 2, 1, 1, 2, 3].map((corner) => 4 * i + corner),
      6 * i,
    )
  }
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(new Float32Array(12 * count), 3))
    .setAttribute('uv', new BufferAttribute(uvs, 2))
    .setIndex(new BufferAttribute(indices, 1))
}

/** Shortens a segment in the camera's space to the part beyond the near plane. False if there is none. */
function clipToNear(a: Vector3, b: Vector3, near: Vector4): boolean {
  const aAhead = a.dot(near) + near.w
  const bAhead = b.dot(near) + near.w
  if (aAhead <= 0 && bAhead <= 0) return false
  if (aAhead < 0) a.lerp(b, aAhead / (aAhead - bAhead))
  if (bAhead < 0) b.lerp(a, bAhead / (bAhead - aAhead))
  return true
}

/**
 * Segments as rectangles that face a camera. They are shaped here rather than in a shader, so that a basic material can
 * draw them on any renderer. The vertices are in the camera's space, where no parent can stretch them.
 */
export class PixelMesh extends WidgetMesh {
  constructor() {
    super(createQuads(1))
  }

  /** Shapes the mesh for one view. `segments` are in the parent's space; `width` and `viewport` are in pixels. */
  reshape(segments: readonly Segment[], width: number, camera: Camera, viewport: Vector2): void {
    if (4 * segments.length > this.geometry.attributes.position.count) {
      this.replaceGeometry(createQuads(2 * segments.length))
    }
    toCamera.multiplyMatrices(camera.matrixWorldInverse, this.parent!.matrixWorld)
    this.matrix.copy(toCamera).invert()
    this.matrixWorld.copy(camera.matrixWorldInverse).invert()

    const { position } = this.geometry.attributes
    const { projectionMatrix } = camera
    const near = nearPlaneOf(camera)
    const e = projectionMatrix.elements
    // Half the width, across and up the screen, in the camera's space where the perspective divisor is 1.
    const unproject = projectionMatrix.clone().invert()
    const halfRight = new Vector3().setFromMatrixColumn(unproject, 0).multiplyScalar(width / viewport.x)
    const halfUp = new Vector3().setFromMatrixColumn(unproject, 1).multiplyScalar(width / viewport.y)
    let vertices = 0

    /** Adds the two corners that lie half a width past one end: 1 for forwards, and -1 for backwards. */
    function addCorners(point: Vector3, past: number) {
      const divisor = e[3] * point.x + e[7] * point.y + e[11] * point.z + e[15]
      for (let side = -1; side <= 1; side += 2) {
        const right = past * along.x - side * along.y
        const up = past * along.y + side * along.x
        corner
          .copy(point)
          .addScaledVector(halfRight, right * divisor)
          .addScaledVector(halfUp, up * divisor)
        position.setXYZ(vertices++, corner.x, corner.y, corner.z)
      }
    }

    for (const segment of segments) {
      start.copy(segment[0]).applyMatrix4(toCamera)
      end.copy(segment[1]).applyMatrix4(toCamera)
      if (!clipToNear(start, end, near)) continue
      along.copy(projected.copy(end).applyMatrix4(projectionMatrix))
      along.sub(projected.copy(start).applyMatrix4(projectionMatrix))
      along.multiply(viewport).normalize()
      if (along.lengthSq() === 0) along.set(1, 0)
      addCorners(start, -1)
      addCorners(end, 1)
    }
    position.needsUpdate = true
    this.geometry.setDrawRange(0, (vertices / 4) * 6)
  }
}
