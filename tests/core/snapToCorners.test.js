import {
  BatchedMesh,
  BoxGeometry,
  CylinderGeometry,
  Group,
  InstancedMesh,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  SphereGeometry,
  Vector2,
  Vector3,
} from 'three'
import { mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js'
import { createCollider } from 'dollygrip/collide'
import { onPlane, onSurface, snapToCorners } from 'dollygrip/core'
import { describe, expect, test } from 'vitest'
import { guideEvents } from '../../src/core/drag/guides.js'
import { Drag } from '../../src/core/drag/Drag.js'
import { DragValue } from '../../src/core/drag/DragValue.js'
import { cameraAt, sampleAt, startDrag, viewOf } from '../support/drag.js'
import { expectNear } from '../support/expect.js'
import { seeded } from '../support/random.js'

const camera = cameraAt([4, 3.5, 6])
const view = viewOf(camera)
const pixelOf = (point) => view.project(new Vector3(...point))

/** Holds a pin by its tip, on the top of the cube from -1 to 1. `to` takes the pointer so many pixels from a point. */
function pinOn(surface, options, eye = camera) {
  const value = new DragValue()
  const handle = new Group()
  const drag = Object.assign(new Drag(value), { constraint: onSurface(surface), modifiers: [snapToCorners(options)] })
  const pin = { drag, value, handle, guides: [] }
  const at = (point) => viewOf(eye).project(new Vector3(...point))
  guideEvents(handle).addEventListener('guides', ({ guides }) => (pin.guides = guides.map(({ points }) => points)))
  value.setOptions({ defaultValue: { point: [0, 1, 0], normal: [0, 1, 0] } })
  drag.begin(sampleAt(eye, at([0, 1, 0])), handle, new Vector3(0, 1, 0))
  pin.to = (point, x = 0, y = 0, keys = {}) => {
    drag.move({ ...sampleAt(eye, at(point).add({ x, y })), keys })
    return value.shown.point
  }
  pin.to([0, 1, 0], 1)
  return pin
}

const cube = (segments = 1) => new BoxGeometry(2, 2, 2, segments, segments, segments)
const half = new Matrix4().makeScale(0.5, 0.5, 0.5)

function welded() {
  const geometry = mergeVertices(cube(2).deleteAttribute('normal').deleteAttribute('uv'))
  geometry.computeVertexNormals()
  return new Mesh(geometry)
}

function instanced() {
  const mesh = new InstancedMesh(new BoxGeometry(4, 4, 4), undefined, 2)
  mesh.setMatrixAt(0, new Matrix4().makeTranslation(-40, 0, 0))
  mesh.setMatrixAt(1, half)
  return mesh
}

function batched() {
  const mesh = new BatchedMesh(2, 2000, 4000, new MeshBasicMaterial())
  mesh.addGeometry(new SphereGeometry(1, 8, 8))
  mesh.setMatrixAt(mesh.addInstance(mesh.addGeometry(new BoxGeometry(4, 4, 4))), half)
  return mesh
}

const halves = () => new Group().add(...[-0.5, 0.5].map((x) => new Mesh(new BoxGeometry(1, 2, 2).translate(x, 0, 0))))

describe.each([
  ['a cube', () => new Mesh(cube())],
  ['a cube with no index', () => new Mesh(cube(4).toNonIndexed())],
  ['a cube with smooth normals', welded],
  ['a cube of 19,200 triangles', () => new Mesh(cube(40))],
  ['a cube of two meshes', halves],
  ['an instance', instanced],
  ['a batch', batched],
  ['a collider', () => createCollider(halves())],
  ['a collider of instances', () => createCollider(instanced())],
])('on %s', (_, create) => {
  test('a pin goes to each corner that shows, from inside the outline and from outside it', () => {
    const { to } = pinOn(create())
    const random = seeded(1)
    // prettier-ignore
    for (const corner of [[1, 1, 1], [-1, 1, 1], [1, 1, -1], [-1, 1, -1], [1, -1, 1], [-1, -1, 1], [1, -1, -1]]) {
      for (let i = 0; i < 4; i++) {
        to([0, 1, 0], 1)
        expect(to(corner, random(-5, 5), random(-5, 5))).toEqual(corner)
      }
    }
  })

  test('elsewhere it goes to an edge, level with the pointer, even where a seam meets that', () => {
    const { to } = pinOn(create())
    for (const z of [1, -1]) {
      const [x, ...rest] = to([0.04, 1, z], 0, -4)
      expectNear(rest, [1, z], 1e-9)
      expect(Math.abs(x)).toBeGreaterThan(1e-3)
      expect(Math.abs(x - 0.04)).toBeLessThan(0.04)
    }
  })

  test('it passes over seams, and over the corner and edges that are hidden', () => {
    const { to } = pinOn(create())
    // prettier-ignore
    for (const point of [[0, 0, 1], [0, 1, 0.5], [0.5, 0.5, 1], [1, 0, 0], [-1, -1, -1], [-1, -0.5, -1], [-0.5, -1, -1]]) {
      expectNear(pixelOf(to(point, 3, 2)), pixelOf(point).add({ x: 3, y: 2 }), 0.11)
    }
  })
})

test('a corner pulls within the reach, holds for half as far again, and Alt turns it off', () => {
  const pin = pinOn(new Mesh(cube()), { reach: 20 })
  const isAtCorner = (pixels, keys) => pin.to([1, 1, 1], 0, -pixels, keys).every((x) => x === 1)
  expect([22, 19, 29, 31].map((pixels) => isAtCorner(pixels))).toEqual([false, true, true, false])
  expect([isAtCorner(5, { alt: true }), pin.guides]).toEqual([false, []])
  expect([isAtCorner(5), pin.value.shown.normal]).toEqual([true, [0, 1, 0]])
})

test('the guide is the corner or the edge, until the release', () => {
  const pin = pinOn(new Mesh(cube()))
  const guideAt = (point) => (pin.to(point, 2, 2), new Set(pin.guides.flat().map((each) => each.toArray().join())))
  expect([guideAt([1, 1, 1]), guideAt([0, 1, 1])]).toEqual([new Set(['1,1,1']), new Set(['-1,1,1', '1,1,1'])])
  pin.drag.end()
  expect(pin.guides).toEqual([])
})

test('a pin that has slid along the outline from outside stays there when the pointer leaves', () => {
  const { to } = pinOn(new Mesh(cube()))
  const last = to([0.5, 1, -1], 0, -4)
  expect(to([0.5, 1, -1], 0, -80)).toEqual(last)
})

test('a cylinder has a rim, with no corners and no edges down its side', () => {
  const { to } = pinOn(new Mesh(new CylinderGeometry(1, 1, 2, 32)))
  const [x, y, z] = to([0.03, 1, 1], 0, 3)
  expectNear([y, Math.hypot(x, z)], [1, 1], 0.005)
  expect(Math.abs(x)).toBeGreaterThan(1e-3)
  expectNear(pixelOf(to([0, 0, 1], 3)), pixelOf([0, 0, 1]).add({ x: 3, y: 0 }), 0.11)
})

test('the foot of a wall is an edge, though it runs on behind the camera', () => {
  const floor = new Mesh(new PlaneGeometry(40, 40).rotateX(-Math.PI / 2).translate(0, 1, 0))
  const wall = new Mesh(new BoxGeometry(1, 3, 30).translate(-1.5, 2.5, 0))
  const [x, y] = pinOn([floor, wall], {}, cameraAt([1, 2.6, 4])).to([-1, 1, -1], 4, 2)
  expectNear([x, y], [-1, 1], 1e-9)
})

test('a pin that is held by its head snaps by its tip', () => {
  const constraint = onSurface(new Mesh(cube()), { align: true })
  const defaultValue = { point: [0, 1, 0], normal: [0, 1, 0] }
  const { drag, moveBy, pressed } = startDrag(constraint, camera, [0, 1.5, 0], { defaultValue })
  drag.modifiers = [snapToCorners()]
  expect(moveBy(...pixelOf([0.97, 1.5, 0.97]).sub(pressed))).toEqual({ point: [1, 1, 1], normal: [0, 1, 0] })
})

test.each([0.001, 1000])(
  'under a parent that is turned and scaled by %d, it gives a corner in the parent’s space',
  (scale) => {
    const parent = new Group().rotateY(0.2)
    parent.scale.setScalar(scale)
    parent.updateMatrixWorld()
    const inParent = view.of(parent.matrixWorld)
    const local = (...point) => parent.worldToLocal(new Vector3(...point))
    const asked = { point: local(0.95, 1, 0.95).toArray(), normal: [0, 1, 0] }
    const context = { constraint: onSurface(new Mesh(cube(40))), view: inParent, keys: {}, guides: [] }
    const latest = { ...asked, point: local(0.8, 1, 0.8).toArray() }
    expectNear(snapToCorners()(asked, { ...context, latest }).point, local(1, 1, 1), 1e-9 / scale)
  },
)

test('keys step on to a corner, and off it again', () => {
  const { drag, value, handle, to } = pinOn(new Mesh(cube()))
  to([1, 1, 1], 0, -13, { alt: true })
  drag.end()
  const press = (up) => (drag.step({ right: 0, up, view, handle }), drag.end(), value.shown.point)
  expect(press(-1)).toEqual([1, 1, 1])
  expect(pixelOf(press(1)).distanceTo(new Vector2(...pixelOf([1, 1, 1])))).toBeGreaterThan(4)
})

test('a bad reach, or a constraint with no surface, is an error that says so', () => {
  expect(() => snapToCorners({ reach: '8' })).toThrow(/reach/)
  const { drag, moveBy } = startDrag(onPlane(), camera, [0, 0, 0])
  drag.modifiers = [snapToCorners()]
  expect(() => moveBy(5)).toThrow(/snapToCorners with onSurface/)
})
