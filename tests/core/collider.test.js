import * as three from 'three'
import { createCollider } from 'dollygrip/collide'
import { composeTransform } from 'dollygrip/core'
import { MeshBVH } from 'three-mesh-bvh'
import { describe, expect, test } from 'vitest'
import { enter, floor, material, slab, wall } from '../support/building.js'
import { expectNear } from '../support/expect.js'
import { seeded } from '../support/random.js'

const { BoxGeometry, BufferAttribute, Group, Matrix4, Mesh, PlaneGeometry } = three
const ahead = [0, 0, 1]

function placed(object, transform) {
  object.matrixAutoUpdate = false
  object.matrixWorldNeedsUpdate = true
  composeTransform(transform, object.matrix)
  return object
}

describe('models as they come', () => {
  const inPlace = { position: [0, 1.5, -2.5], scale: [8, 3, 1] }
  const cube = (geometry = new BoxGeometry()) => placed(new Mesh(geometry, material), inPlace)

  // Each is a wall with its near face at z = -2.
  const walls = {
    'nested, mirrored and unevenly scaled': () =>
      placed(
        new Group().add(
          placed(new Mesh(new BoxGeometry(), material), { rotation: [0, Math.PI / 2, 0], scale: [-0.01, 1, 2] }),
        ),
        { position: [0, 1.5, -2.5], scale: [4, 3, 100] },
      ),
    sheared: () =>
      placed(new Mesh(new BoxGeometry(), material), { ...inPlace, steps: [{ shear: { zx: 0.3, yx: 0.2 } }] }),
    flattened: () => placed(new Mesh(new BoxGeometry(), material), { position: [0, 1.5, -2], scale: [8, 3, 0] }),
    instanced() {
      const mesh = new three.InstancedMesh(new BoxGeometry(), material, 3)
      mesh.setMatrixAt(0, new Matrix4().makeTranslation(20, 0, 0))
      mesh.setMatrixAt(1, composeTransform(inPlace))
      mesh.setMatrixAt(2, new Matrix4().makeTranslation(0, 1.5, -1))
      mesh.count = 2
      return mesh
    },
    batched() {
      const mesh = new three.BatchedMesh(9, 2000, 9000, material)
      const [ball, box] = [new three.SphereGeometry(), new BoxGeometry()].map((geometry) => mesh.addGeometry(geometry))
      const ids = [ball, ball, box].map((id) => mesh.addInstance(id))
      mesh.setMatrixAt(ids[1], new Matrix4().makeTranslation(20, 0, 0))
      mesh.setMatrixAt(ids[2], composeTransform(inPlace))
      mesh.deleteInstance(ids[0])
      return mesh
    },
    'not indexed': () => cube(new BoxGeometry().toNonIndexed()),
    'interleaved and quantised'() {
      const geometry = new BoxGeometry(2, 2, 2)
      const numbers = [...geometry.attributes.position.array].flatMap((n, i) => (i % 3 ? [n * 32767] : [7, n * 32767]))
      geometry.setAttribute(
        'position',
        new three.InterleavedBufferAttribute(new three.InterleavedBuffer(new Int16Array(numbers), 4), 3, 1, true),
      )
      return placed(new Mesh(geometry, material), { ...inPlace, steps: [{ scale: 0.5 }] })
    },
    'single-sided and facing away': () =>
      placed(new Mesh(new PlaneGeometry(8, 3), material), { position: [0, 1.5, -2], rotation: [0, Math.PI, 0] }),
    'with degenerate triangles'() {
      const slivers = [0, 0, 1, 0, 0, 1, 0, 0, 1, -1, 0, 1, 0, 0, 1, 1, 0, 1]
      const numbers = new Float32Array([...slivers, ...new BoxGeometry().toNonIndexed().attributes.position.array])
      return cube(new three.BufferGeometry().setAttribute('position', new BufferAttribute(numbers, 3)))
    },
    'beside an empty mesh': () => new Group().add(new Mesh(), wall()),
  }

  test.each(Object.keys(walls))('a wall that is %s stops it, and is left as it was', (name) => {
    const object = walls[name]()
    const snapshot = () => {
      const geometries = []
      object.traverse(
        ({ geometry }) =>
          geometry &&
          geometries.push([
            Object.keys(geometry),
            geometry.boundingBox,
            geometry.index?.array.slice(),
            geometry.attributes.position?.array.slice(),
          ]),
      )
      return geometries
    }
    const before = snapshot()
    const { position, go } = enter([floor(), object])
    go(2, ahead)
    expectNear(position, [0, 1.6, -1.75], 1e-4)
    expect(snapshot()).toEqual(before)
  })

  test.each([
    ['Z-up', { rotation: [Math.PI / 2, 0, 0] }],
    ['tilted and far from the origin', { rotation: [0.4, 1, 2], position: [6.4e6, -6.4e6, 6.4e6] }],
  ])('a model that is %s is walked the same', (_, transform) => {
    const matrix = composeTransform(transform)
    const up = new three.Vector3(0, 1, 0).transformDirection(matrix)
    const { camera, position, go } = enter(
      [placed(new Group().add(floor(), wall(), slab([-9, 9], [0, 0.2], [-2, -1])), transform)],
      { up },
    )
    camera.applyMatrix4(matrix)
    go(2, [0.6, 0, 0.8])
    go(1)
    expectNear(position.clone().applyMatrix4(matrix.invert()), [3, 1.8, -1.75], 1e-3)
  })

  test('a camera on a turned and scaled rig meets the wall in world space', () => {
    const { camera, go } = enter([floor(), wall()], { at: [0, 0.8, 0] })
    placed(new Group().add(camera), { rotation: [0, Math.PI / 2, 0], scale: 2 })
    go(2, [1, 0, 0])
    expectNear(camera.getWorldPosition(new three.Vector3()), [0, 1.6, -1.75], 1e-4)
  })

  test.each(Object.keys(walls))('rays meet a wall that is %s as three says', (name) => {
    const object = walls[name]()
    const collider = createCollider(object)
    const random = seeded(1)
    const anywhere = (size) => new three.Vector3(random(-size, size), random(-size, size), random(-size, size))
    // three cannot invert a flattened mesh, and takes a sheared one's sphere too small.
    object.traverse(({ geometry }) => geometry && (geometry.boundingSphere = new three.Sphere(undefined, 1e9)))
    for (let i = 0; i < 60; i++) {
      const raycaster = new three.Raycaster(anywhere(9), undefined, 0, random(5, 20))
      raycaster.ray.lookAt(anywhere(2).add({ x: 0, y: 1.5, z: -2 }))
      const accept = ({ faceIndex }) => i % 2 || faceIndex % 3 > 0
      const hit = collider.raycast(raycaster.ray, raycaster.far, accept)
      expect(hit).toEqual(raycaster.intersectObject(object).find(accept))
    }
  })

  test('rays see a move, both sides, and faces that another tree has renumbered, with no camera', () => {
    const mesh = new Mesh(new three.SphereGeometry(), new three.MeshBasicMaterial({ side: three.BackSide }))
    const collider = createCollider(new Group().add(mesh))
    const raycaster = new three.Raycaster(new three.Vector3(5.1, 0.2, 9), new three.Vector3(0, 0, -1))
    mesh.position.x = 5
    mesh.geometry.boundsTree = new MeshBVH(mesh.geometry)
    const hit = collider.raycast(raycaster.ray)
    expect(hit.point.z).toBeLessThan(0)
    expect(hit).toEqual(raycaster.intersectObject(mesh)[0])
  })

  test('a whole glTF result is refused with the fix', () => {
    expect(() => createCollider({ scene: new Group() })).toThrow(/give its `scene`/)
    expect(() => createCollider('/house.glb')).toThrow(/object is "\/house.glb". Give an Object3D/)
    expect(() => createCollider(new Group(), { filter: 'Door' })).toThrow(/filter is "Door". Give a function/)
  })
})

describe('following the scene', () => {
  const crowd = () => Array.from({ length: 1000 }, (_, i) => slab([20, 21], [0, 1], [i, i + 0.5]))

  test.each([0, 1])('a door that opens lets it through, and one that closes stops it (crowded: %d)', (crowded) => {
    const door = wall()
    const { root, position, go } = enter([floor(), door, ...(crowded ? crowd() : [])])
    go(1, ahead)
    door.position.y += 9
    root.updateMatrixWorld()
    go(1, ahead)
    expect(position.z).toBeCloseTo(-4.25, 3)
    door.position.y -= 9
    root.updateMatrixWorld()
    go(2, [0, 0, -1])
    expect(position.z).toBeCloseTo(-2.45, 3)
  })

  test('a moving wall pushes it, and a lift carries it', () => {
    const [pusher, lift] = [wall(), floor()]
    const { root, position, go } = enter([lift, pusher])
    for (let i = 0; i < 100; i++) {
      pusher.position.z += 0.03
      lift.position.y += 0.01
      root.updateMatrixWorld()
      go(1 / 60)
    }
    go(1)
    expectNear(position, [0, 2.6, 1.25], 1e-3)
  })

  test('meshes that are added, removed or given another geometry count without a refresh', () => {
    const { root, position, go } = enter([floor()])
    const late = wall()
    root.add(new Group().add(late))
    go(1, ahead)
    expect(position.z).toBeCloseTo(-1.75, 3)
    late.geometry = new BoxGeometry(9, 3, 0.1).translate(0, 0, -1)
    go(1, ahead)
    expect(position.z).toBeCloseTo(-2.8, 3)
    late.removeFromParent()
    go(1, ahead)
    expect(position.z).toBeCloseTo(-5.3, 3)
  })

  test('only what is added is read, and what leaves with a group or moves within the model is followed', () => {
    const asked = []
    const [late, group] = [wall(), new Group()]
    const { root, position, go } = enter([floor(), group, ...crowd()], { filter: (mesh) => asked.push(mesh) > 0 })
    go(0.1)
    asked.length = 0
    root.add(late)
    go(1, ahead)
    expect(asked).toEqual([late])
    group.add(late)
    root.remove(root.children[5])
    go(1, ahead)
    expect(position.z).toBeCloseTo(-1.75, 3)
    root.remove(group)
    group.remove(late)
    go(1, ahead)
    expect(position.z).toBeCloseTo(-4.25, 3)
  })

  test("the kit's widgets and three's helpers are not solid", () => {
    const [widget, helper] = [wall(), new Group().add(wall())]
    widget.userData.dollygrip = 'widget'
    helper.type = 'PlaneHelper'
    expect(enter([floor(), widget, helper]).go(2, ahead).at(-1).z).toBeCloseTo(-5, 3)
  })

  // A wall of 400 quads, which each change leaves or puts at z = -5.
  const quads = (z) => new PlaneGeometry(40, 10, 40, 10).translate(0, 0, z)
  test.each([
    ['given a tree that reorders its index', quads(-5), (geometry) => (geometry.boundsTree = new MeshBVH(geometry))],
    ['given an index by a tree', quads(-5).toNonIndexed(), (geometry) => new MeshBVH(geometry)],
    [
      'given other positions',
      quads(-50),
      (geometry) => geometry.setAttribute('position', quads(-5).attributes.position),
    ],
    ['given another index', quads(-5).setIndex(Array(2400).fill(0)), (geometry) => geometry.setIndex(quads(-5).index)],
    ['moved in place', quads(-50), (geometry) => geometry.translate(0, 0, 45)],
  ])('a wall whose geometry is %s stops it', (_, geometry, change) => {
    const { position, go } = enter([floor(), new Mesh(geometry, material)], { at: [7.3, 1.6, 0] })
    go(0.1, ahead)
    change(geometry)
    go(4, ahead)
    expect(position.z).toBeCloseTo(-4.75, 3)
  })

  test('a draw range that moves, and keeps its end, is followed', () => {
    const geometry = new PlaneGeometry(20, 10, 2, 1).translate(5, 0, -2)
    geometry.setDrawRange(0, 12)
    const { position, go } = enter([floor(), new Mesh(geometry, material)])
    go(1, ahead)
    geometry.setDrawRange(6, 6)
    go(1, ahead)
    expect(position.z).toBeCloseTo(-4.25, 3)
  })

  test('a filter leaves meshes out, refresh asks it again, and dispose empties the collider', () => {
    const curtain = wall()
    let solid = false
    const { root, position, collider, go } = enter([floor(), curtain], { filter: (mesh) => mesh !== curtain || solid })
    go(2, ahead)
    solid = true
    collider.refresh()
    go(2, [0, 0, -1])
    expect(position.z).toBeCloseTo(-2.45, 3)
    collider.dispose()
    root.add(wall())
    go(1, [0, 0, -1])
    expect(position.z).toBeCloseTo(0.05, 3)
  })
})

test('a rigged mesh is solid at the size that it is drawn', () => {
  // As in many glTF files, the geometry is in centimetres and only the bones are scaled.
  const geometry = new three.BoxGeometry(200, 200, 200)
  const perVertex = (values) => new three.Float32BufferAttribute(Array(24).fill(values).flat(), 4)
  geometry.setAttribute('skinIndex', perVertex([0, 0, 0, 0])).setAttribute('skinWeight', perVertex([1, 0, 0, 0]))
  const [mesh, bone] = [new three.SkinnedMesh(geometry), new three.Bone()]
  mesh.bind(new three.Skeleton([bone]))
  bone.scale.setScalar(0.01)
  const model = new three.Group().add(mesh, bone)
  model.scale.setScalar(0.5)
  const collider = createCollider(model)
  expect(collider.getBounds().max.x).toBeCloseTo(0.5, 6)
  expect(
    collider.raycast(new three.Ray(new three.Vector3(0.1, 0.2, 5), new three.Vector3(0, 0, -1))).distance,
  ).toBeCloseTo(4.5, 6)
})
