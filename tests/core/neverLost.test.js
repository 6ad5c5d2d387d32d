// Gestures that start anywhere never lose the content. What shows is judged by clipping its triangles to the frustum.
import * as three from 'three'
import { orbitPresets } from 'dollygrip/dom'
import { describe, expect, test } from 'vitest'
import { block, orbiting } from '../support/orbiting.js'
import { seeded } from '../support/random.js'

const { Box3, Frustum, Matrix4, Mesh, MeshLambertMaterial, Ray, TorusGeometry, Triangle, Vector3 } = three

const scenes = {
  town() {
    const random = seeded(1)
    const houses = Array.from({ length: 16 }, (_, i) => {
      const height = random(2, 13)
      return block([6, height, 6], [14 * (i % 4) - 21, height / 2, 14 * Math.floor(i / 4) - 21])
    })
    return [block([60, 1, 60], [0, -0.5, 0]), ...houses]
  },
  'thin pole': () => [block([0.04, 10, 0.04], [7, 5, -3])],
  ring: () => [new Mesh(new TorusGeometry(0.009, 0.0014, 6, 16), new MeshLambertMaterial())],
}

function trianglesOf(mesh) {
  mesh.updateMatrixWorld()
  const { position } = mesh.geometry.toNonIndexed().applyMatrix4(mesh.matrixWorld).attributes
  return Array.from({ length: position.count / 3 }, (_, i) =>
    new Triangle().setFromAttributeAndIndices(position, 3 * i, 3 * i + 1, 3 * i + 2),
  )
}

function clip(polygon, plane) {
  return polygon.flatMap((point, i) => {
    const next = polygon[(i + 1) % polygon.length]
    const [here, there] = [plane.distanceToPoint(point), plane.distanceToPoint(next)]
    const crossing = here * there < 0 ? [point.clone().lerp(next, here / (here - there))] : []
    return here >= 0 ? [point, ...crossing] : crossing
  })
}

/** Whether any part of a triangle is within all six of the camera's planes, with the picture enlarged by `zoom`. */
function showsAny(triangles, camera, zoom) {
  const toClip = new Matrix4()
    .makeScale(zoom, zoom, 1)
    .multiply(camera.projectionMatrix)
    .multiply(camera.matrixWorldInverse)
  const { planes } = new Frustum().setFromProjectionMatrix(toClip)
  return triangles.some(({ a, b, c }) => planes.reduce(clip, [a, b, c]).length > 0)
}

/** Whether a straight move was within a box or a sphere at any point. */
function enters(shape, from, to) {
  const ray = new Ray(from).lookAt(to)
  const entry = shape.isBox3 ? ray.intersectBox(shape, new Vector3()) : ray.intersectSphere(shape, new Vector3())
  return shape.containsPoint(from) || (!!entry && from.distanceTo(entry) <= from.distanceTo(to))
}

/** Whether a point is within a solid, by the number of surfaces on the way out. */
function isInside(triangles, point) {
  const ray = new Ray(point, new Vector3(1, 2, 3).normalize())
  return triangles.filter(({ a, b, c }) => ray.intersectTriangle(a, b, c, false, new Vector3())).length % 2 === 1
}

/** Makes a gesture at a random place, and says what kind it was. */
function gesture(it, random) {
  const from = [random(0, 800), random(0, 600)]
  const choice = random()
  if (choice < 0.5) {
    const button = ['left', 'left', 'middle', 'right'][Math.floor(random(0, 4))]
    const action = it.controls.runner.rig.bindings.press(button)
    if (action) it.drag(from, [from[0] + random(-300, 300), from[1] + random(-300, 300)], action)
    return action
  }
  if (choice < 0.55) {
    it.perform('focus', [{ from }])
    for (let i = 0; i < 6; i++) it.frame(0.1)
    return 'double-click'
  }
  const amount = random(-1, 1)
  if (choice < 0.65) it.perform('orbit', [{ from, gap: [100, 100 * 3 ** amount], twist: random(-1, 1) }])
  else it.perform('wheel', Array(3).fill({ from, notches: 4 * amount }))
  return amount > 0 ? 'zoom in' : 'zoom out'
}

describe.each(['default', ...Object.keys(orbitPresets)])('in the %s preset', (preset) => {
  test.each(Object.keys(scenes))('a thousand gestures never lose a %s', (name) => {
    const meshes = scenes[name]()
    const triangles = meshes.flatMap(trianglesOf)
    const path = []
    const onChange = ({ position }) => path.push(new Vector3(...position))
    const it = orbiting(meshes, { fit: true, onChange, ...orbitPresets[preset] })
    const box = new Box3().setFromObject(it.scene)
    const random = seeded(24)
    const losses = []
    let excused = 0
    for (let i = 0; i < 1000; i++) {
      const before = it.camera.position.clone()
      path.splice(0, Infinity, before)
      const kind = gesture(it, random)
      // A pan that leaves only a sliver at the edge has taken the content out of view.
      if (showsAny(triangles, it.camera, kind === 'pan' ? 1.1 : 1)) continue
      // A product turns about its middle, so a user who has zoomed in as far as its outside is turned within it.
      const wentThrough =
        preset === 'product'
          ? enters(box.getBoundingSphere(new three.Sphere()), before, it.camera.position)
          : kind === 'zoom in' && path.slice(1).some((to, step) => enters(box, path[step], to))
      if (kind === 'pan' || wentThrough || isInside(triangles, before)) excused++
      else losses.push(`gesture ${i}: ${kind}`)
      it.home()
    }
    expect(losses).toEqual([])
    expect(excused, 'so many fresh starts would keep it from straying').toBeLessThan(200)
  })
})
