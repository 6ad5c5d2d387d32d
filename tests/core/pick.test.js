import * as three from 'three'
import { describe, expect, test } from 'vitest'
import { ScreenView } from 'dollygrip/core'
import { pickVisible } from '../../src/core/pick/pickVisible.js'
import { cameraAt, viewOf } from '../support/drag.js'

const { BufferGeometry, Group, Mesh, MeshPhysicalMaterial, Plane, PlaneGeometry, Vector2, Vector3 } = three

const camera = cameraAt([0, 0, 10])
const view = viewOf(camera)
const ray = view.rayThrough(new Vector2(400.2, 300.1))
const sheet = (z, material = {}) => new Mesh(new PlaneGeometry(9, 9), new MeshPhysicalMaterial(material)).translateZ(z)
const depthOf = (front, options, seen = view) =>
  Math.round(pickVisible(new Group().add(front, sheet(0)), ray, seen, options).point.z)
const cutAway = new Plane(new Vector3(0, 0, -1), 1)
const changed = (object, change) => (change(object), object)

test('a solid sheet shows', () => {
  expect(depthOf(sheet(3))).toBe(3)
  expect(depthOf(sheet(3, { transparent: true }))).toBe(3)
})

test.each([
  ['hidden', changed(new Group().add(sheet(3)), (group) => (group.visible = false))],
  ['on another layer', changed(sheet(3), ({ layers }) => layers.set(2))],
  ['clipped away', sheet(3, { clippingPlanes: [cutAway] })],
  ['glass', sheet(3, { transparent: true, opacity: 0.3 })],
  ['transmissive', sheet(3, { transmission: 1 })],
  ['a label', new three.Sprite(new three.SpriteMaterial({ map: new three.Texture() })).translateZ(3)],
  ['a wireframe', sheet(3, { wireframe: true })],
  ['a shadow catcher', changed(sheet(3), (mesh) => (mesh.material = new three.ShadowMaterial()))],
  ['a widget', changed(sheet(3), ({ userData }) => (userData.dollygrip = 'widget'))],
  ['a grid', new three.GridHelper().translateZ(3).rotateX(Math.PI / 2)],
  ['before the near plane', sheet(9.95)],
])('what is %s is passed over', (_, front) => {
  expect(depthOf(front, { lineReach: 4 })).toBe(0)
})

test('what is beyond the far plane is passed over', () => {
  const far = sheet(-2 * view.camera.far)
  expect(pickVisible(far, ray, view)).toBeUndefined()
  expect(pickVisible(far, ray, view, { beyondFar: true }).object).toBe(far)
})

test('the renderer has its say in clipping', () => {
  const drawnBy = (renderer) => new ScreenView(camera, 800, 600, undefined, renderer)
  expect(depthOf(sheet(3), {}, drawnBy({ clippingPlanes: [cutAway] }))).toBe(0)
  expect(depthOf(sheet(3, { clippingPlanes: [cutAway] }), {}, drawnBy({ localClippingEnabled: false }))).toBe(3)
})

describe.each([
  ['line', three.Line, 'lineReach'],
  ['point', three.Points, 'pointReach'],
])('a %s', (_, Drawn, reach) => {
  test.each([0.01, 1, 100])('scaled by %d is measured in pixels', (scale) => {
    const aside = (pixels) => {
      const x = (pixels * view.pixelSizeAt(new Vector3(0, 0, 3))) / scale
      const points = [0, 1].map((y) => new Vector3(x, y / scale, 0))
      return changed(new Drawn(new BufferGeometry().setFromPoints(points)).translateZ(3), (it) =>
        it.scale.setScalar(scale),
      )
    }
    expect([depthOf(aside(3), { [reach]: 4 }), depthOf(aside(5), { [reach]: 4 }), depthOf(aside(0))]).toEqual([3, 0, 0])
  })
})
