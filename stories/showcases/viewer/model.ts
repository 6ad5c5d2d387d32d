import {
  Box3,
  Triangle,
  Vector3,
  type BufferGeometry,
  type Material,
  type Matrix4,
  type Mesh,
  type Object3D,
} from 'three'

export interface Model {
  name: string
  /** What its saved views and units are kept under. */
  id: string
  /** The sample has none, because it is made of components. */
  scene?: Object3D
  bounds: Box3
  /** The diagonal of the bounds. */
  span: number
  /** The height of the floor that its plan shows at first. */
  floor: number
  /** What is wrong with a file that could be opened all the same. */
  warning?: string
}

/** The walker's default, in metres. */
export const EYE_HEIGHT = 1.6

const house = new Box3(new Vector3(-5.4, -0.2, -4.4), new Vector3(5.4, 5.96, 4.7))

export const sample: Model = {
  name: 'Sample house',
  id: 'sample',
  bounds: house,
  span: house.min.distanceTo(house.max),
  floor: 0,
}

/** To the centimetre, or to three figures if that is finer. */
export const formatMeters = (meters: number) => +(meters < 1 ? meters.toPrecision(3) : meters.toFixed(2))

/** Width, height and depth, such as "18 × 7.32 × 16 m". The rounding error of a flat model shows as 0. */
export function sizeOf({ bounds, span }: Model, unitsPerMeter: number): string {
  const lengths = bounds.getSize(new Vector3()).toArray()
  return `${lengths.map((length) => (length < 1e-7 * span ? 0 : formatMeters(length / unitsPerMeter))).join(' × ')} m`
}

/** The meshes, lines and point clouds in an object. */
export function partsOf(object: Object3D): Mesh[] {
  const parts: Mesh[] = []
  object.traverse((child) => 'geometry' in child && parts.push(child as Mesh))
  return parts
}

export const materialsOf = (part: Mesh): Material[] => [part.material].flat()

/** Each triangle in turn, in one object that is reused. */
export function* trianglesOf(
  { index, attributes: { position } }: BufferGeometry,
  matrix?: Matrix4,
): Generator<Triangle> {
  const vertexAt = (i: number) => index?.getX(i) ?? i
  const triangle = new Triangle()
  for (let i = 0; i + 2 < (index ?? position).count; i += 3) {
    triangle.setFromAttributeAndIndices(position, vertexAt(i), vertexAt(i + 1), vertexAt(i + 2))
    if (matrix) for (const corner of [triangle.a, triangle.b, triangle.c]) corner.applyMatrix4(matrix)
    yield triangle
  }
}

/** Frees what an object holds on the GPU. */
export function dispose(object: Object3D): void {
  for (const part of partsOf(object)) {
    part.geometry.dispose()
    for (const material of materialsOf(part)) {
      for (const value of Object.values(material)) if (value?.isTexture) value.dispose()
      material.dispose()
    }
  }
}

/** The doors of an IFC model are shut, so a walker goes through them. */
export const isIfcDoor = (object: Object3D | null): boolean =>
  !!object && (/^IfcDoor/i.test(object.name) || isIfcDoor(object.parent))
