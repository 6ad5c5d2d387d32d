import { Group, Mesh, MeshBasicMaterial, TorusGeometry, Vector3, BoxGeometry } from 'three'
import { material, slab } from './building.js'

/** A group at a place on the floor, turned about Y. */
function stand(parts, x, z, turn = 0) {
  const group = new Group().add(...parts)
  group.position.set(x, 0, z)
  group.rotation.y = turn
  return group
}

const centred = (width, y, depth) => slab([-width / 2, width / 2], y, [-depth / 2, depth / 2])
const legs = (width, height, depth) =>
  [-0.5, 0.5].flatMap((x) => [-0.5, 0.5].map((z) => stand([centred(0.04, [0, height], 0.04)], x * width, z * depth)))

export function stool() {
  const footrest = new Mesh(new TorusGeometry(0.24, 0.015, 6, 16).rotateX(Math.PI / 2).translate(0, 0.25, 0), material)
  return [centred(0.32, [0.48, 0.52], 0.32), footrest, ...legs(0.28, 0.48, 0.28)]
}

const furniture = [
  stool,
  () => [centred(1.4, [0.7, 0.75], 0.8), ...legs(1.3, 0.7, 0.7)],
  () => [centred(0.45, [0.42, 0.46], 0.45), slab([-0.22, 0.22], [0.46, 0.9], [0.19, 0.22]), ...legs(0.4, 0.42, 0.4)],
  () => [centred(1.9, [0, 0.42], 0.85), slab([-0.95, 0.95], [0, 0.85], [0.25, 0.43])],
  () => [centred(1.6, [0, 0.28], 2.1), centred(1.4, [0.28, 0.5], 1.9)],
  () => [centred(1, [0, 2], 0.6)],
  () => [centred(0.5, [0, 0.2], 0.4)],
  () => [centred(0.4, [1.65, 1.9], 0.4)],
]

/** Four rooms, 12 m by 10 m in all, with doorways 0.58 m clear and furniture strewn at random. The aisles stay free. */
export function furnishedFlat(random) {
  const height = [0, 2.5]
  const between = (...ends) => [0, 2, 4].map((i) => [ends[i], ends[i + 1]])
  const model = new Group().add(
    centred(12.4, [-0.2, 0], 10.4),
    centred(12.4, [2.5, 2.7], 10.4),
    ...[-6.2, 6].map((x) => slab([x, x + 0.2], height, [-5, 5])),
    ...[-5.2, 5].map((z) => slab([-6, 6], height, [z, z + 0.2])),
    ...between(-6, -1.29, -0.71, 0.71, 1.29, 6).map((x) => slab(x, height, [-0.05, 0.05])),
    ...between(-5, -1.29, -0.71, 0.71, 1.29, 5).map((z) => slab([-0.05, 0.05], height, z)),
  )
  const side = () => Math.sign(random(-1, 1))
  for (let i = 0; i < 32; i++) {
    const parts = furniture[i % furniture.length]()
    model.add(stand(parts, side() * random(2.9, 5.4), side() * random(1.4, 4.4), random() < 0.5 ? 0 : random(0, 7)))
  }
  const spots = [-1, 1].flatMap((x) => [-4, -1, 1, 4].map((z) => [x, 0, z]))
  const round = [spots[1], spots[2], spots[6], spots[5], spots[1]]
  return { model, spots, routes: [{ feet: round }, { feet: round.toReversed() }] }
}

/** One rough, one-sided skin of a room 10 m square, with one triangle in 25 missing and some larger holes in the floor. */
export function scannedRoom(random) {
  const geometry = new BoxGeometry(10, 2.6, 10, 70, 18, 70).translate(0, 1.3, 0)
  const { position } = geometry.attributes
  const corner = (i) => new Vector3().fromBufferAttribute(position, i)
  const bumps = new Map()
  for (let i = 0; i < position.count; i++) {
    const key = corner(i).multiplyScalar(100).round().toArray().join()
    if (!bumps.has(key)) bumps.set(key, new Vector3(random(-1, 1), random(-1, 1), random(-1, 1)).multiplyScalar(0.015))
    position.setXYZ(i, ...corner(i).add(bumps.get(key)))
  }
  const holes = Array.from({ length: 8 }, () => [new Vector3(random(-5, 5), 0, random(1.5, 5)), random(0.2, 0.8)])
  const kept = []
  for (let i = 0; i < geometry.index.count; i += 3) {
    const face = [...geometry.index.array.subarray(i, i + 3)].toReversed()
    const isInHole = holes.some(([centre, radius]) => corner(face[0]).distanceTo(centre) < radius)
    if (!isInHole && random() > 0.04) kept.push(...face)
  }
  const model = new Mesh(geometry.setIndex(kept), new MeshBasicMaterial())
  const spots = [-4, -2, 0, 2, 4].flatMap((x) => [-4, -2, 0].map((z) => [x + 0.03, 0, z + 0.05]))
  return { model, spots, routes: spots.map((from, i) => ({ feet: [from, spots[(i + 7) % spots.length]] })) }
}

/** A wall from x = -6 to 6 whose near face is at z = -2, with doorways of one width whose middles are at `doors`. */
export function partition(doors, width) {
  const ends = [-6, ...doors.flatMap((x) => [x - width / 2, x + width / 2]), 6]
  return ends.flatMap((x, i) => (i % 2 ? [] : slab([x, ends[i + 1]], [0, 3], [-2.15, -2])))
}
