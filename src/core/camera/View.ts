import { MathUtils, Quaternion, Vector3, Vector4 } from 'three'

const point = /* @__PURE__ */ new Vector3()

/** What a camera shows, in its parent's space. Rigs work on a view, and never on the camera. */
export class View {
  readonly position = new Vector3()
  readonly quaternion = new Quaternion()
  /** To the focus, which is straight ahead. */
  distance = 1
  /** Vertical, in degrees. An orthographic view keeps the one that it would go back to. */
  fov = 50
  /** How tall an orthographic view is. It is 0 for a perspective one. */
  height = 0
  /** How far a perspective view has been flattened towards an orthographic one, from 0 to 1. Only a transition sets it. */
  flatness = 0
  /** The whole picture's width over its height, and a perspective camera's `zoom`. The kit changes neither. */
  aspect = 1
  zoom = 1
  /** The part of that picture which a view offset shows: its left, top, width and height, as shares of the whole. */
  readonly crop = new Vector4(0, 0, 1, 1)
  /** One unit of the view's space, in the units of the camera's `near`, `far` and frustum. It is 1 but on a scaled rig. */
  lensScale = 1

  /** How tall a perspective view is, one unit ahead. */
  get spread(): number {
    return (2 * Math.tan(MathUtils.degToRad(this.fov) / 2)) / this.zoom
  }

  /** The distance from which a perspective view shows the focus at this size. */
  get apparentDistance(): number {
    return this.height ? this.height / this.spread : this.distance
  }

  getFocus(target: Vector3): Vector3 {
    return target.set(0, 0, -this.distance).applyQuaternion(this.quaternion).add(this.position)
  }

  /** Moves along the line of sight, so that the same focus is this far ahead. */
  standBack(distance: number): void {
    this.position.add(point.set(0, 0, distance - this.distance).applyQuaternion(this.quaternion))
    this.distance = distance
  }

  /** How far ahead a point is, along the line of sight. */
  depthOf(position: Vector3): number {
    const ahead = point.set(0, 0, -1).applyQuaternion(this.quaternion)
    return ahead.dot(position) - ahead.dot(this.position)
  }

  /** Changes the projection. The focus keeps its size and its place. */
  project(orthographic: boolean): void {
    if (orthographic === this.height > 0) return
    this.standBack(this.apparentDistance)
    this.height = orthographic ? this.distance * this.spread : 0
  }

  copy(other: View): this {
    this.position.copy(other.position)
    this.quaternion.copy(other.quaternion)
    this.distance = other.distance
    this.fov = other.fov
    this.height = other.height
    this.flatness = other.flatness
    return this.copyFixed(other)
  }

  /** Copies what the canvas and the app decide, and no rig changes. */
  copyFixed(other: View): this {
    this.aspect = other.aspect
    this.zoom = other.zoom
    this.crop.copy(other.crop)
    this.lensScale = other.lensScale
    return this
  }

  /** Whether the two give the same picture. */
  looksLike(other: View): boolean {
    return this.position.equals(other.position) && this.quaternion.equals(other.quaternion) && this.hasLensOf(other)
  }

  hasLensOf({ fov, height, flatness }: View): boolean {
    return this.fov === fov && this.height === height && this.flatness === flatness
  }
}
