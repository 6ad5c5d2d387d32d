import * as three from 'three'
import { describe, expect, test, vi } from 'vitest'
import { boxOf } from '../../src/core/pick/boxOf.js'
import { pickFirst, pickVisible } from '../../src/core/pick/pickVisible.js'
import { preparePicks } from '../../src/core/pick/preparePicks.js'
import { runBoxesOf } from '../../src/core/pick/RunBoxes.js'
import { cameraAt, viewOf } from '../support/drag.js'
import { seeded } from '../support/random.js'

const { BufferAttribute, Group, Matrix4, Mesh, MeshStandardMaterial, Raycaster, Vector2, Vector3 } = three

const view = viewOf(cameraAt([1, 2, 7]))
const knot = () => new three.TorusKnotGeometry(1.5, 0.5, 120, 16)
const meshOf = (geometry, material = new MeshStandardMaterial()) => new Mesh(geometry, material)
const changed = (thing, change) => (change(thing), thing)

function raysOf(seed, count = 60) {
  const random = seeded(seed)
  return Array.from({ length: count }, () => view.rayThrough(new Vector2(random(200, 600), random(100, 500))))
}

function expectAsThree(object, rays = raysOf(1)) {
  let found = 0
  for (const ray of rays) {
    const hit = pickVisible(object, ray, view)
    const [expected] = new Raycaster(ray.origin, ray.direction).intersectObject(object)
    expect(hit?.object).toBe(expected?.object)
    expect({ ...hit, object: 0 }).toEqual({ ...expected, object: 0 })
    if (hit) found++
  }
  expect(found).toBeGreaterThan(3)
}

const meshes = {
  indexed: () => meshOf(knot()),
  'not indexed': () => meshOf(knot().toNonIndexed()),
  'stretched, mirrored and turned': () => changed(meshOf(knot()).rotateY(1), ({ scale }) => scale.set(-0.3, 1.5, 1)),
  'in millimetres': () => changed(meshOf(knot().scale(1e3, 1e3, 1e3)), ({ scale }) => scale.setScalar(1e-3)),
  'partly drawn': () => meshOf(changed(knot(), (geometry) => geometry.setDrawRange(999, 6000))),
  'of two materials'() {
    const geometry = knot()
    geometry.addGroup(0, 5001, 1)
    geometry.addGroup(5001, Infinity, 0)
    return meshOf(geometry, [new MeshStandardMaterial(), new MeshStandardMaterial({ side: three.BackSide })])
  },
  'small and instanced'() {
    const random = seeded(7)
    const mesh = new three.InstancedMesh(new three.BoxGeometry(), new MeshStandardMaterial(), 200)
    for (let i = 0; i < 200; i++) {
      const matrix = new Matrix4().makeRotationY(i).scale(new Vector3(0.2, 0.6, 0.3))
      mesh.setMatrixAt(i, matrix.setPosition(random(-2, 2), random(-2, 2), random(-2, 2)))
    }
    return mesh.rotateZ(0.4)
  },
  'interleaved and quantized'() {
    const geometry = knot()
    const { position } = geometry.attributes
    const buffer = new three.InterleavedBuffer(new Int16Array(4 * position.count), 4)
    const packed = new three.InterleavedBufferAttribute(buffer, 3, 1, true)
    for (let i = 0; i < position.count; i++)
      packed.setXYZ(i, ...new Vector3().fromBufferAttribute(position, i).divideScalar(3))
    return changed(meshOf(geometry.setAttribute('position', packed)), ({ scale }) => scale.setScalar(3))
  },
  morphed() {
    const geometry = knot()
    geometry.morphAttributes.position = [knot().rotateX(1).attributes.position]
    return changed(meshOf(geometry), (mesh) => (mesh.morphTargetInfluences[0] = 0.7))
  },
  instanced() {
    const mesh = new three.InstancedMesh(knot(), new MeshStandardMaterial(), 3)
    for (const i of [0, 1, 2]) mesh.setMatrixAt(i, new Matrix4().makeScale(0.4, 0.6, 0.4).setPosition(i - 1, 0, -i))
    return mesh.rotateZ(0.4)
  },
}

test.each(Object.keys(meshes))('a mesh that is %s gives the very hits that three does', (name) => {
  expectAsThree(meshes[name]())
})

test('a ray along the seam between two runs is not lost', () => {
  const sheet = meshOf(new three.PlaneGeometry(4, 4, 128, 16))
  expect(pickVisible(sheet, new three.Ray(new Vector3(0, 0, 5), new Vector3(0, 0, -1)), view).distance).toBe(5)
})

test.each([0.001, 1, 50])('in a big cloud scaled by %d, the nearest point within reach is picked', (scale) => {
  const { position } = knot()
    .toNonIndexed()
    .scale(1 / scale, 1 / scale, 1 / scale).attributes
  const cloud = new three.Points(new three.BufferGeometry().setAttribute('position', position))
  const group = changed(new Group().add(cloud), (it) => it.scale.setScalar(scale))
  const points = Array.from({ length: position.count }, (_, i) =>
    new Vector3().fromBufferAttribute(position, i).multiplyScalar(scale),
  )
  const distances = raysOf(2, 20).map((ray) => {
    const near = points
      .map((point) => [point, ray.closestPointToPoint(point, new Vector3())])
      .filter(([point, onRay]) => point.distanceTo(onRay) <= 5 * view.pixelSizeAt(onRay))
    const expected = Math.min(...near.map(([, onRay]) => onRay.distanceTo(ray.origin)))
    expect(pickVisible(group, ray, view, { pointReach: 5 })?.distance ?? Infinity).toBeCloseTo(expected, 5)
    return expected
  })
  expect(distances.filter(Number.isFinite).length).toBeGreaterThan(3)
})

describe('after a pick', () => {
  test.each([
    ['moved vertices', (geometry) => geometry.rotateY(1)],
    ['new vertices', (geometry) => geometry.setAttribute('position', knot().rotateX(1).attributes.position)],
    ['a reordered index', ({ index }) => (index.array.reverse(), (index.needsUpdate = true))],
    ['a new index', (geometry) => geometry.setIndex(new BufferAttribute(geometry.index.array.slice(3000), 1))],
  ])('it notices %s', (_, change) => {
    const mesh = meshOf(knot())
    expectAsThree(mesh)
    change(mesh.geometry)
    mesh.geometry.computeBoundingSphere()
    expectAsThree(mesh)
  })

  test('the geometry is as it was', () => {
    const mesh = meshOf(knot())
    const before = structuredClone({ ...mesh.geometry })
    expect(raysOf(3).some((ray) => pickVisible(mesh, ray, view))).toBe(true)
    expect(structuredClone({ ...mesh.geometry })).toEqual(before)
  })
})

describe('a small mesh', () => {
  const rayAt = (x) => new three.Ray(new Vector3(x, 0, 5), new Vector3(0, 0, -1))

  test('is picked where its vertices have gone, and keeps the bounds that it had', () => {
    const mesh = meshOf(new three.BoxGeometry())
    const { geometry } = mesh
    expect(pickVisible(mesh, rayAt(0), view).distance).toBe(4.5)
    expect(boxOf(mesh).max.x).toBe(0.5)
    geometry.attributes.position.applyMatrix4(new Matrix4().setPosition(3, 0, 0)).needsUpdate = true
    expect(pickVisible(mesh, rayAt(3), view).distance).toBe(4.5)
    expect([boxOf(mesh).max.x, geometry.boundingBox, geometry.boundingSphere.center.x]).toEqual([3.5, null, 0])
  })

  test('is picked where its instances have gone', () => {
    const mesh = new three.InstancedMesh(new three.BoxGeometry(), new MeshStandardMaterial(), 1)
    expect(pickVisible(mesh, rayAt(0), view).distance).toBe(4.5)
    mesh.setMatrixAt(0, new Matrix4().setPosition(3, 0, 0))
    mesh.instanceMatrix.needsUpdate = true
    expect(pickVisible(mesh, rayAt(3), view).instanceId).toBe(0)
  })

  test('whose vertices were freed after their upload is passed over, and keeps its size', () => {
    const mesh = meshOf(new three.BoxGeometry())
    mesh.geometry.computeBoundingSphere()
    mesh.geometry.attributes.position.array = null
    expect(pickVisible(mesh, rayAt(0), view)).toBeUndefined()
    expect(boxOf(mesh).max.x).toBeCloseTo(Math.sqrt(3) / 2)
  })
})

test('many rays at once find what the first of them to hit finds alone', () => {
  const random = seeded(8)
  const scene = new Group()
  for (let i = 0; i < 30; i++) {
    const part = new [Mesh, three.Line, three.Points][i % 3](new three.BoxGeometry(0.3, 0.3, 0.3))
    scene.add(part.translateX(random(-2, 2)).translateY(random(-2, 2)).translateZ(random(-2, 2)))
  }
  const reach = { lineReach: 5, pointReach: 5 }
  for (let seed = 0; seed < 20; seed++) {
    const rays = raysOf(seed)
    const ray = rays.find((each) => pickVisible(scene, each, view, reach))
    const found = pickFirst(scene, rays, view, reach)
    expect([found.ray, found.hit.point]).toEqual([ray, pickVisible(scene, ray, view, reach).point])
  }
})

test('once prepared, a pick reads few of the vertices', () => {
  const mesh = meshOf(new three.PlaneGeometry(9, 9, 200, 200))
  const { position } = mesh.geometry.attributes
  let reads = 0
  position.getX = (i) => (reads++, position.array[3 * i])
  const steps = []
  for (const _ of preparePicks(new Group().add(mesh))) steps.push(reads)
  expect(steps[0]).toBeLessThan(reads / 10)
  reads = 0
  expect(pickVisible(mesh, raysOf(4)[0], view)).toBeDefined()
  expect(reads).toBeLessThan(position.count / 10)
})

test('once prepared, a pick reads no vertex of a small, edited mesh that it misses', () => {
  const mesh = meshOf(new three.BoxGeometry().translate(50, 0, 0))
  Array.from(preparePicks(mesh))
  const getX = vi.spyOn(mesh.geometry.attributes.position, 'getX')
  pickVisible(mesh, raysOf(4)[0], view)
  expect(getX).not.toHaveBeenCalled()
})

test('a scan with gaps is picked where it has points', () => {
  const geometry = new three.PlaneGeometry(9, 9, 60, 60)
  geometry.attributes.position.array.fill(NaN, 0, 3000)
  expect(runBoxesOf(meshOf(geometry)).boxes.bounds.max.x).toBe(4.5)
  expect(pickVisible(meshOf(geometry), view.rayThrough(new Vector2(400, 400)), view).point.z).toBeCloseTo(0)
})

test('an object with a raycast of its own is asked, and may answer for its children', () => {
  const tiles = meshOf(knot()).add(meshOf(new three.PlaneGeometry(99, 99)))
  tiles.raycast = () => false
  expect(raysOf(5).some((ray) => pickVisible(tiles, ray, view))).toBe(false)
})

test('shuffled triangles get no boxes, which would only cost time', () => {
  const geometry = knot()
  const { array } = geometry.index
  const random = seeded(6)
  const triangles = Array.from({ length: array.length / 3 }, (_, i) => [random(), array.slice(3 * i, 3 * i + 3)])
  geometry.setIndex(triangles.sort(([a], [b]) => a - b).flatMap(([, triangle]) => [...triangle]))
  expect(runBoxesOf(meshOf(knot()))).toBeDefined()
  expect(runBoxesOf(meshOf(geometry))).toBeUndefined()
  expectAsThree(meshOf(geometry))
})
