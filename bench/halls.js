import { BoxGeometry, Group, Mesh, MeshBasicMaterial } from 'three'
import { mergeGeometries } from 'three/examples/jsm/utils/BufferGeometryUtils.js'
import { seeded } from '../tests/support/random.js'

const material = new MeshBasicMaterial()

/** A walled hall, 20 m square, with pillars. More triangles cut the same surfaces finer, as a scan would. */
export function hall(triangles) {
  const boxes = [[20, 0.2, 20, 0, -0.1, 0]]
  for (const side of [-10, 10]) boxes.push([20, 3, 0.2, 0, 1.5, side], [0.2, 3, 20, side, 1.5, 0])
  for (const x of [-6, -2, 2, 6]) for (const z of [-6, -2, 2, 6]) boxes.push([1, 3, 1, x, 1.5, z])
  const area = boxes.reduce((sum, [w, h, d]) => sum + 2 * (w * h + h * d + w * d), 0)
  const cuts = (length) => Math.max(1, Math.round(length * Math.sqrt(triangles / 2 / area)))
  return new Mesh(
    mergeGeometries(
      boxes.map(([w, h, d, ...at]) => new BoxGeometry(w, h, d, cuts(w), cuts(h), cuts(d)).translate(...at)),
    ),
    material,
  )
}

/** The hall among crates, each a mesh with a geometry of its own. None is within `clear` of the middle. */
export function depot(meshes, clear = 2) {
  const random = seeded(1)
  const group = new Group().add(hall(1000))
  while (group.children.length < meshes) {
    const crate = new Mesh(new BoxGeometry(random(0.5, 1), random(1, 2), random(0.5, 1)), material)
    crate.position.set(random(-50, 50), 0.5 + 4 * Math.floor(random(0, 4)), random(-50, 50))
    crate.rotation.y = random(0, 3)
    if (Math.hypot(crate.position.x, crate.position.z) > clear) group.add(crate)
  }
  return group
}
