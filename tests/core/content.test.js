import * as three from 'three'
import { GroundedSkybox } from 'three/examples/jsm/objects/GroundedSkybox.js'
import { describe, expect, test } from 'vitest'
import { OrbitController } from 'dollygrip/dom'
import { visitPoints } from '../../src/core/camera/subject.js'
import { surfaceUnder } from '../../src/core/constraints/surface/surfaceUnder.js'
import { ownBox } from '../../src/core/drag/ownBox.js'
import { pickVisible } from '../../src/core/pick/pickVisible.js'
import { cameraAt, viewOf } from '../support/drag.js'
import { expectNear } from '../support/expect.js'

const { BackSide, Box3, BoxGeometry, DoubleSide, Group, Mesh, Plane, Scene, SphereGeometry, Texture, Vector3 } = three

const lit = (options) => new three.MeshStandardMaterial(options)
const unlit = (options) => new three.MeshBasicMaterial(options)
const shader = (options) => new three.ShaderMaterial(options)
const changed = (thing, change) => (change(thing), thing)
const marked = (object, dollygrip) => changed(object, ({ userData }) => Object.assign(userData, { dollygrip }))
const block = (size = [2, 2, 2], material = lit()) => new Mesh(new BoxGeometry(...size), material)
const ball = (material) => new Mesh(new SphereGeometry(500), material)
const sheet = (material) => new Mesh(new three.PlaneGeometry(90, 90).translate(0, 0, -5), material)
const blended = { transparent: true, depthWrite: false }
const boxAbout = (...half) => new Box3(new Vector3(...half).negate(), new Vector3(...half))
const edgesOf = ({ min, max }) => [...min, ...max]

function contentBox(root, camera, renderer) {
  const box = new Box3()
  visitPoints(root, camera, { renderer }, (point) => box.expandByPoint(point))
  return box
}

describe('beside a model', () => {
  const camera = cameraAt([0, 0, 4])
  const view = viewOf(camera)

  /** Whether it counts for the scene's box, for a handle's box, and for a pick beside the model. */
  function counts(object) {
    const scene = new Scene().add(block(), object)
    return {
      framed: contentBox(scene, camera).max.x > 1,
      measured: ownBox(scene).max.x > 1,
      picked: !!pickVisible(scene, view.rayThrough(new three.Vector2(30, 290)), view),
    }
  }

  test.each([
    ['a BackSide sphere', ball(unlit({ side: BackSide }))],
    ['a lit BackSide sphere', ball(lit({ side: BackSide }))],
    ['a panorama that is turned inside out', changed(ball(unlit()), ({ geometry }) => geometry.scale(-1, 1, 1))],
    ['half a sphere', new Mesh(new SphereGeometry(500, 32, 16, 0, 6.3, 0, 1.6), unlit({ side: BackSide }))],
    ['a textured skybox', block([900, 900, 900], unlit({ side: BackSide, map: new Texture() }))],
    ["a shader's skybox", block([900, 900, 900], shader({ side: BackSide }))],
    ["three's GroundedSkybox", new GroundedSkybox(new Texture(), 15, 100).translateY(14)],
    ['a shadow catcher', sheet(new three.ShadowMaterial())],
    ["a shader's grid", sheet(shader({ transparent: true }))],
    ['a depth mask', block([9, 9, 1], unlit({ colorWrite: false }))],
    ['a hit area', block([9, 9, 1], unlit({ transparent: true, opacity: 0 }))],
    ['a widget', marked(new Group().add(sheet(lit())), 'widget')],
  ])('%s is not content', (_, object) => {
    expect(counts(object)).toEqual({ framed: false, measured: false, picked: false })
  })

  test.each([
    ['a room', block([12, 6, 14], lit({ side: BackSide }))],
    ['an unlit room', block([12, 6, 14], unlit({ side: BackSide, map: new Texture() }))],
    ['a plain cubic room', block([12, 12, 12], unlit({ side: BackSide }))],
    ['a round room', new Mesh(new three.CylinderGeometry(6, 6, 12), lit({ side: BackSide }))],
    ['a big ball that the camera starts in', ball(lit({ side: DoubleSide }))],
    ['an unlit, blended mesh', block([12, 6, 1], unlit(blended))],
    ["a shader's terrain", sheet(shader())],
    ['a sky that is marked as content', marked(new Group().add(ball(unlit({ side: BackSide }))), 'content')],
    ["a shader's water that is marked as content", marked(sheet(shader({ transparent: true })), 'content')],
  ])('%s is content', (_, object) => {
    expect(counts(object)).toEqual({ framed: true, measured: true, picked: true })
  })

  test('a ground dome is a backdrop while the camera is in it', () => {
    expect(counts(ball(shader({ side: DoubleSide })))).toMatchObject({ framed: false, picked: false })
    const blob = new Mesh(new SphereGeometry(1.5).translate(-3, 0, 0), shader({ side: DoubleSide }))
    expect(contentBox(new Scene().add(block(), blob), camera).min.x).toBeCloseTo(-4.5)
  })

  test('a helper can be marked as content', () => {
    expect(counts(marked(new three.GridHelper(), 'content')).framed).toBe(true)
  })

  test('a panorama is picked when it is asked for by name', () => {
    const panorama = ball(unlit({ side: BackSide }))
    expect(pickVisible(panorama, view.rayThrough(new three.Vector2(30, 290)), view).object).toBe(panorama)
  })

  test('a pin does not land on the sky of a scene, though it does on a shadow catcher in a group that it is given', () => {
    const ray = view.rayThrough(new three.Vector2(30, 290))
    expect(surfaceUnder(new Scene().add(ball(unlit({ side: BackSide }))), ray, view)).toBeUndefined()
    expect(surfaceUnder(new Group().add(sheet(new three.ShadowMaterial())), ray, view).point[2]).toBeCloseTo(-5)
  })

  test('a baked shadow, or a globe of glowing points, counts only where there is nothing else', () => {
    const globe = new three.Points(new SphereGeometry(2), new three.PointsMaterial(blended))
    for (const object of [sheet(unlit({ ...blended, map: new Texture() })), globe]) {
      expect(contentBox(new Scene().add(object), camera).max.x).toBeGreaterThan(1.9)
      expect(counts(object).framed).toBe(false)
    }
  })

  test('a scene with only a sky has no content', () => {
    expect(contentBox(new Scene().add(ball(unlit({ side: BackSide }))), camera).isEmpty()).toBe(true)
  })
})

/** A unit cube, whose upper half is on a bone that has been raised by 3, in a group at half scale and off the origin. */
function rigged() {
  const geometry = new BoxGeometry()
  const { position } = geometry.attributes
  const each = (read) => Array.from({ length: position.count }, (_, i) => [read(i), 0, 0, 0]).flat()
  geometry.setAttribute(
    'skinIndex',
    new three.Uint16BufferAttribute(
      each((i) => Number(position.getY(i) > 0)),
      4,
    ),
  )
  geometry.setAttribute(
    'skinWeight',
    new three.Float32BufferAttribute(
      each(() => 1),
      4,
    ),
  )
  const bones = [new three.Bone(), new three.Bone()]
  const mesh = new three.SkinnedMesh(geometry, lit())
  const model = new Group().add(mesh, ...bones)
  mesh.bind(new three.Skeleton(bones))
  bones[1].position.y = 3
  model.scale.setScalar(0.5)
  model.position.set(4, -0.75, 0)
  return model
}
const riggedBox = boxAbout(0.25, 1, 0.25).translate(new Vector3(4, 0, 0))

describe('fit frames what shows', () => {
  async function poseFor(subject, objects, renderer) {
    const [scene, camera] = [new Scene(), cameraAt([3, 4, 9])]
    for (const object of objects) scene.add(object)
    const controls = new OrbitController(camera, null, { scene, renderer })
    expect(await controls.fit(subject ?? scene, { duration: 0 })).toBe(true)
    return camera.position.toArray()
  }
  async function expectFramedAs(box, objects, renderer) {
    expectNear(await poseFor(undefined, objects, renderer), await poseFor(box, []), 1e-5)
  }
  const upTo = (x) => new Plane(new Vector3(-1, 0, 0), x)
  const from = (x) => upTo(x).negate()
  /** From -1 to 99 along x. */
  const beam = (material, segments = []) =>
    new Mesh(new BoxGeometry(100, 2, 2, ...segments), lit(material)).translateX(49)

  test('a rigged model at half scale, before it has been drawn', () => expectFramedAs(riggedBox, [rigged()]))

  test('with objects on other layers', () =>
    expectFramedAs(boxAbout(1, 1, 1), [block(), changed(block([50, 50, 50]), ({ layers }) => layers.set(1))]))

  test('an unlit, blended mesh that the camera starts in', () =>
    expectFramedAs(boxAbout(20, 20, 20), [block([40, 40, 40], unlit({ ...blended, side: DoubleSide }))]))

  test("with 98% cut away by the renderer's plane", () =>
    expectFramedAs(boxAbout(1, 1, 1), [beam()], { clippingPlanes: [upTo(1)] }))

  test("with 98% of a big mesh cut away by its material's plane", () =>
    expectFramedAs(boxAbout(1, 1, 1), [beam({ clippingPlanes: [upTo(1)] }, [400, 160, 160])]))

  test('the part of a buffer that is drawn', () => {
    const geometry = new three.BufferGeometry().setFromPoints([-1, 1, 99].map((x) => new Vector3(x, 0, 0)))
    geometry.setDrawRange(0, 2)
    return expectFramedAs(boxAbout(1, 0, 0), [new three.Line(geometry)])
  })

  test('the instances that clipping leaves', () => {
    const crates = new three.InstancedMesh(new BoxGeometry(2, 2, 2), lit(), 2)
    crates.setMatrixAt(1, new three.Matrix4().setPosition(50, 30, 0))
    return expectFramedAs(boxAbout(1, 1, 1), [crates], { clippingPlanes: [upTo(9)] })
  })

  test('a section box in the middle of one big face', () => {
    const clippingPlanes = ['x', 'y', 'z'].flatMap((axis) =>
      [-1, 1].map(
        (sign) =>
          new Plane(
            changed(new Vector3(), (normal) => (normal[axis] = sign)),
            1,
          ),
      ),
    )
    return expectFramedAs(boxAbout(1, 1, 0), [sheet(lit({ clippingPlanes })).translateZ(5)])
  })

  test('a line, as far as the plane that cuts it', () => {
    const geometry = new three.BufferGeometry().setFromPoints([new Vector3(-1, 0, 0), new Vector3(99, 0, 0)])
    return expectFramedAs(boxAbout(1, 0, 0), [new three.Line(geometry)], { clippingPlanes: [upTo(1)] })
  })

  test('both ends, where clipIntersection cuts out only the middle', () => {
    const material = { clippingPlanes: [upTo(1), from(90)], clipIntersection: true }
    return expectFramedAs(boxAbout(50, 1, 1).translate(new Vector3(49, 0, 0)), [beam(material)])
  })

  test.each([
    ['WebGL with local clipping off', { isWebGLRenderer: true, localClippingEnabled: false }, 99],
    ['WebGL', { isWebGLRenderer: true, localClippingEnabled: true }, 1],
    ['WebGPU', { isWebGPURenderer: true }, 7],
  ])('only the planes that %s heeds count', (_, renderer, end) => {
    const group = Object.assign(new Group(), { isClippingGroup: true, enabled: true, clippingPlanes: [upTo(7)] })
    group.add(beam({ clippingPlanes: [upTo(1)] }))
    expect(contentBox(group, cameraAt([0, 0, 9]), renderer).max.x).toBeCloseTo(end)
  })

  test.skipIf(three.REVISION < 188)("three's splats", async () => {
    const examples = 'three/examples/jsm'
    const { GaussianSplat } = await import(`${examples}/objects/GaussianSplat.js`)
    const { createGaussianSplatGeometry } = await import(`${examples}/utils/GaussianSplatUtils.js`)
    // Each has a standard deviation of 0.5, and is drawn to twice that.
    const round = [0.25, 0, 0, 0.25, 0, 0.25]
    const centres = new Float32Array([-9, -4, -2, 9, 4, 2])
    const geometry = createGaussianSplatGeometry(
      centres,
      new Float32Array([...round, ...round]),
      new Uint8Array(8).fill(255),
    )
    await expectFramedAs(boxAbout(10, 5, 3), [new GaussianSplat(geometry)])
  })
})

describe('a rigged model', () => {
  test("has its posed size in the scene's box and in a handle's", () => {
    expectNear(edgesOf(contentBox(rigged(), cameraAt([0, 0, 9]))), edgesOf(riggedBox))
    expectNear(edgesOf(ownBox(new Group().add(rigged()))), edgesOf(riggedBox))
  })

  test('is picked where it is drawn', () => {
    const ray = new three.Ray(new Vector3(4.1, 0.9, 9), new Vector3(0, 0, -1))
    expect(pickVisible(rigged(), ray, viewOf(cameraAt([0, 0, 9]))).point.z).toBeCloseTo(0.25)
  })

  test('is picked where it has gone since three measured it', () => {
    const model = rigged()
    const [mesh, , bone] = model.children
    model.updateMatrixWorld()
    mesh.computeBoundingBox()
    mesh.computeBoundingSphere()
    bone.position.y = 30
    const ray = new three.Ray(new Vector3(4.1, 14, 9), new Vector3(0, 0, -1))
    expect(pickVisible(model, ray, viewOf(cameraAt([0, 14, 9]))).point.z).toBeCloseTo(0.25)
  })

  test('is not cut by an orthographic zoom', () => {
    const [scene, camera] = [new Scene().add(rigged()), new three.PerspectiveCamera()]
    const controls = new OrbitController(camera, null, { scene, projection: 'orthographic', smoothTime: 0 })
    controls.setPose({ position: [4, 3, 0.01], lookAt: [4, -1, 0] })
    controls.setInput({ move: [0, 0, 1] })
    for (let i = 0; i < 240; i++) controls.update(1 / 60)
    controls.camera.updateMatrixWorld()
    expect(controls.camera.zoom).toBeGreaterThan(4)
    expect(new Vector3(4, 1, 0).project(controls.camera).z).toBeGreaterThan(-1)
  })
})
