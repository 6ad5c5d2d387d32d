// Gestures that start beside the model, the limits of a zoom, and the clipping planes.
import * as three from 'three'
import { orbitPresets } from 'dollygrip/dom'
import { describe, expect, test } from 'vitest'
import { expectNear } from '../support/expect.js'
import { block, orbiting } from '../support/orbiting.js'
import { seeded } from '../support/random.js'

const { BufferGeometry, Points, PointsMaterial, Vector3 } = three
const front = { from: [0, 0, 10] }
const ground = () => block([60, 1, 60], [0, -0.5, 0])
const depthIn = ({ camera }, ...point) => new Vector3(...point).project(camera).z

describe('on the background', () => {
  test('a drag turns about what is in the middle of the view', () => {
    const it = orbiting([block([2, 2, 2])], {}, front)
    it.drag([700, 80], [400, 200])
    expectNear([...it.pixelOf(0, 0, 1), it.camera.position.distanceTo(new Vector3(0, 0, 1))], [400, 300, 9])
  })

  test('two long drags leave a town in the middle of the picture', () => {
    const it = orbiting([ground(), block([5, 12, 5], [-20, 6, -20])], { fit: true })
    it.drag([20, 60], [320, 90])
    it.drag([780, 580], [480, 540])
    expectNear(it.pixelOf(0, 0, 0), [400, 300], 150)
  })

  test('with nothing in view, a drag turns about the focus', () => {
    const it = orbiting([block([2, 2, 2], [50, 0, 0])], { target: [0, 0, 0] }, front)
    it.drag([700, 80], [600, 200])
    expectNear([...it.pixelOf(0, 0, 0), it.camera.position.length()], [400, 300, 10])
  })

  test('a drag on a star is the same as one with no stars', () => {
    const random = seeded(2)
    const places = Array.from({ length: 3000 }, () =>
      new Vector3(random(-1, 1), random(-1, 1), random(-1, 1)).setLength(100),
    )
    const stars = new Points(new BufferGeometry().setFromPoints(places), new PointsMaterial({ depthWrite: false }))
    const [bare, starry] = [[], [stars]].map((more) => orbiting([block([2, 2, 2]), ...more], { fit: true }))
    const [x, y] = places
      .filter((place) => depthIn(starry, ...place) < 1)
      .map((place) => starry.pixelOf(...place))
      .find(([left, top]) => left > 0 && left < 100 && top > 0 && top < 600)
    for (const it of [bare, starry]) it.drag([x, y], [x + 30, y])
    expectNear(starry.camera.position, [...bare.camera.position])
  })

  test('a zoom goes towards the content that is near the pointer', () => {
    const it = orbiting([block([2, 2, 2], [-3, 0, 0]), block([2, 2, 2], [3, 0, 0])], {}, front)
    it.wheel([640, 150], 20)
    expect(
      new three.Box3(new Vector3(2, -1, -1), new Vector3(4, 1, 1)).distanceToPoint(it.camera.position),
    ).toBeLessThan(0.5)
  })

  test('what is too thin for the rays is held by its middle', () => {
    const it = orbiting([block([0.001, 2, 0.001], [1.234, 0, 0])], {}, front)
    const pixel = it.pixelOf(1.234, 0, 0)
    it.drag([50, 50], [350, 150])
    it.wheel([50, 500], 8)
    expectNear(it.pixelOf(1.234, 0, 0), pixel, 0.1)
  })

  test('a drag turns a wireframe about its centre', () => {
    const cube = block([2, 2, 2], [1, 0, 0])
    cube.material.wireframe = true
    const it = orbiting([cube], {}, front)
    const pixel = it.pixelOf(1, 0, 0)
    it.drag([50, 50], [350, 150])
    expectNear(it.pixelOf(1, 0, 0), pixel)
  })

  test('among many meshes of glass, a zoom asks each about few rays and reads the vertices of few', () => {
    const random = seeded(3)
    const panes = Array.from({ length: 500 }, () =>
      block([0.1, 0.1, 0.1], [random(-4, 4), random(-3, 3), random(-3, 3)]),
    )
    let [casts, reads] = [0, 0]
    for (const pane of panes) {
      Object.assign(pane.material, { transparent: true, opacity: 0.3 })
      pane.raycast = () => casts++
      pane.getVertexPosition = (i, point) => (reads++, three.Mesh.prototype.getVertexPosition.call(pane, i, point))
    }
    const it = orbiting(panes, {}, front)
    it.wheel([400, 300], 1)
    expect(it.camera.position.z).toBeLessThan(9.5)
    expect(casts / panes.length).toBeLessThan(3)
    expect(reads / panes.length).toBeLessThan(1)
  })

  test('in a street, the sky keeps the last depth', () => {
    const it = orbiting([ground(), block([2, 20, 2], [-9, 10, 0])], { target: [0, 2, 0] }, { from: [0, 2, 10] })
    const pixel = it.pixelOf(3, 5, 0)
    it.wheel(pixel, 1)
    expectNear([...it.pixelOf(3, 5, 0), it.camera.position.z], [...pixel, 8.5])
  })

  test.each([
    ['turns about a wall in the middle of the view', -2, [0, 2, -1.5]],
    ['keeps the last depth if that wall is far off', -28, [3, 3.5, 0]],
  ])('in a street, a drag on the sky %s', (_, z, pivot) => {
    const objects = [ground(), block([1, 20, 1], [0, 10, z])]
    const it = orbiting(objects, { target: [0, 2, 0] }, { from: [0, 2, 10] })
    const [start, pixel] = [it.pixelOf(3, 3.5, 0), it.pixelOf(...pivot)]
    it.drag(start, [400, 250])
    expectNear(it.pixelOf(...pivot), pixel)
  })
})

describe.each(['perspective', 'orthographic'])('zooming out of a %s view', (projection) => {
  function widthAfter(options, objects = [block([2, 1, 0.01])]) {
    const it = orbiting(objects, { projection, ...options }, front)
    it.wheel([400, 300], -60)
    return it.pixelOf(1, 0, 0)[0] - it.pixelOf(-1, 0, 0)[0]
  }

  test('stops when the content is 30 px across', () => expect(widthAfter()).toBeCloseTo(30, 1))

  test('goes on with a maxDistance, a pick function or an empty scene', () => {
    const widths = [widthAfter({ maxDistance: 1e6 }), widthAfter({ pick: () => 10 }), widthAfter({}, [])]
    expect(Math.max(...widths)).toBeLessThan(1)
  })
})

describe('a map', () => {
  test.each([[[400, 330]], [[30, 580]], [[400, 20]]])('stays above the ground in a zoom at %j', (pixel) => {
    const it = orbiting([ground()], { fit: true, ...orbitPresets.map })
    for (let i = 0; i < 20; i++) it.wheel(pixel, 6)
    expect(it.camera.position.y).toBeGreaterThan(0)
    expect(it.camera.position.y).toBeLessThan(0.2)
  })

  test('stays above the ground when it is tilted about the top of the picture', () => {
    const it = orbiting([ground()], orbitPresets.map, { from: [0, 8, 4] })
    it.drag([400, 40], [400, -400])
    expect(it.camera.position.y).toBeGreaterThan(1)
    expect(it.camera.position.y).toBeLessThan(2)
  })
})

describe('autoClip', () => {
  test('does not cut a box 1 m ahead for the sake of a 20 km ground', () => {
    const objects = [block([20_000, 1, 20_000], [0, -0.5, 0]), block([0.4, 0.4, 0.4], [0.4, 1.6, -1])]
    const it = orbiting(objects, { target: [0, 1.6, -10] }, { from: [0, 1.6, 0] })
    it.drag([200, 590], [204, 590])
    expect(it.camera.far).toBeGreaterThan(10_000)
    expect(it.camera.near).toBeLessThan(0.5)
  })

  test('raises near for a huge model, but never past what is added later or hangs from the camera', () => {
    const it = orbiting([block([1e5, 1e5, 1e5])], { fit: true }, front)
    expect(it.camera.near).toBeGreaterThan(10)
    it.scene.add(block([1, 1, 1], [0, 0, it.camera.position.z - 5]))
    it.frame()
    expect(it.camera.near).toBeLessThan(4.5)
    it.camera.add(block([0.1, 0.1, 0.1], [0, 0, -0.3]))
    it.frame()
    expect(it.camera.near).toBeLessThan(0.25)
  })

  test('does not cut an instance that has come near since three measured its mesh', () => {
    const { geometry, material } = block([1, 1, 1])
    const crates = new three.InstancedMesh(geometry, material, 1)
    const it = orbiting([block([1e5, 1e5, 1e5]), crates], { fit: true }, front)
    crates.computeBoundingBox()
    crates.setMatrixAt(0, new three.Matrix4().setPosition(0, 0, it.camera.position.z - 5))
    crates.instanceMatrix.needsUpdate = true
    it.frame()
    expect(it.camera.near).toBeLessThan(4.5)
  })

  test('keeps a grid behind a tiny model in an orthographic view', () => {
    const it = orbiting([block([0.001, 0.001, 0.001]), new three.GridHelper(10)], {
      fit: true,
      projection: 'orthographic',
    })
    expect(depthIn(it, -5, 0, -5)).toBeLessThan(1)
  })

  test('gives depth to a wall beyond far, and then shows it', () => {
    const it = orbiting([block([9000, 9000, 2], [0, 0, -1491])], { target: [0, 0, 0] }, front)
    const pixel = it.pixelOf(300, 200, -1490)
    it.wheel(pixel, 1)
    expectNear([...it.pixelOf(300, 200, -1490), it.camera.position.z], [...pixel, 10 - 0.15 * 1500])
    expect(depthIn(it, 300, 200, -1490)).toBeLessThan(1)
  })

  test('keeps far beyond near', () => {
    const camera = new three.OrthographicCamera(-4, 4, 3, -3, 5, 1000)
    const it = orbiting([block([0.001, 0.001, 0.001])], { fit: true }, { camera })
    camera.position.setLength(1)
    it.frame()
    expect(camera.far).toBeGreaterThan(camera.near)
  })

  test('leaves a manual camera alone', () => {
    const camera = Object.assign(new three.PerspectiveCamera(45, 1, 0.1, 1000), { manual: true })
    orbiting([block([1e5, 1e5, 1e5])], { fit: true }, { camera })
    expect([camera.near, camera.far]).toEqual([0.1, 1000])
  })

  test('an orthographic zoom does not cut a mesh that is posed far from where it was bound', () => {
    const { geometry, material } = block([1, 1, 1])
    const { count } = geometry.attributes.position
    geometry.setAttribute('skinIndex', new three.Uint16BufferAttribute(4 * count, 4))
    geometry.setAttribute('skinWeight', new three.Float32BufferAttribute(Array(count).fill([1, 0, 0, 0]).flat(), 4))
    const bone = new three.Bone()
    const mesh = new three.SkinnedMesh(geometry, material).add(bone)
    mesh.bind(new three.Skeleton([bone]))
    bone.position.z = 6
    const it = orbiting([mesh, block([3, 3, 0.1])], { projection: 'orthographic' }, front)
    it.wheel([480, 300], 15)
    expect(Math.abs(depthIn(it, 0, 0, 6.5))).toBeLessThan(1)
  })
})
