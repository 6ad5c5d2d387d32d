import { Matrix4, Vector3 } from 'three'

export type Axes = [x: Vector3, y: Vector3, z: Vector3]

/** Where a matrix points the three axes, as unit vectors. Under shear they are not square to each other. */
export function axesOf(matrix: Matrix4): Axes {
  return [0, 1, 2].map((column) => new Vector3().setFromMatrixColumn(matrix, column).normalize()) as Axes
}

export const basisOf = (axes: Axes) => new Matrix4().makeBasis(...axes)

/** The normal of the plane of each two axes, on the side of the third. Without shear they are the axes themselves. */
export const normalsOf = (axes: Axes) => axesOf(basisOf(axes).invert().transpose())

/** The nearest axes that are square to each other, favouring none of the three. Mirrored axes stay mirrored. */
export function squared(axes: Axes): Axes {
  // Newton's method for the polar decomposition: average the basis with its inverse transpose.
  for (let i = 0; i < 40 && !areSquare(axes); i++) {
    const duals = basisOf(axes).invert().transpose()
    axes = axes.map((axis, column) => new Vector3().setFromMatrixColumn(duals, column).lerp(axis, 0.5)) as Axes
  }
  return axesOf(basisOf(axes))
}

const areSquare = ([x, y, z]: Axes) => Math.abs(x.dot(y)) + Math.abs(y.dot(z)) + Math.abs(z.dot(x)) < 1e-14

/** The index of the axis that lies most nearly along a unit `direction`, either way. */
export function nearestAxis(axes: Axes, direction: Vector3): number {
  const alignments = axes.map((axis) => Math.abs(axis.dot(direction)))
  return alignments.indexOf(Math.max(...alignments))
}
