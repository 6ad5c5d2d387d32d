import { Box3, Group, Line3, PerspectiveCamera, Vector2, Vector3 } from 'three'
import { Capsule } from 'three/examples/jsm/math/Capsule.js'
import { Octree } from 'three/examples/jsm/math/Octree.js'
import { mergeGeometries } from 'three/examples/jsm/utils/BufferGeometryUtils.js'
import { MeshBVH } from 'three-mesh-bvh'
import { createCollider } from 'dollygrip/collide'
import { onSurface, ScreenView } from 'dollygrip/core'
import { FlyController } from 'dollygrip/dom'
import { depot, hall } from './halls.js'
import { check, duration, race, ratio, report, weigh } from './measure.js'

const STEPS = 2000

/** Both wander by the same headings, so they spend their time in the open, along walls and in corners. */
const headingAt = (i) => [Math.sin(Math.floor(i / 250) * 2.1 + 0.3), Math.cos(Math.floor(i / 250) * 2.1 + 0.3)]
const checkInside = ({ x, y, z }, who) => check(Math.abs(x) < 10 && Math.abs(z) < 10 && y > 0, `${who} left the hall`)

function ourWalk(collider) {
  const camera = new PerspectiveCamera()
  const controls = new FlyController(camera, null, { mode: 'walk', smoothTime: 0, collider })
  return () => {
    camera.position.set(0, 1.6, 0)
    for (let i = 0; i < STEPS; i++) {
      if (i % 250 === 0) controls.setInput({ move: [headingAt(i)[0], 0, headingAt(i)[1]] })
      controls.update(1 / 60)
    }
    checkInside(camera.position, 'dollygrip')
  }
}

/** Gravity, a move and a push. One a frame is the least that walks; three's own example takes five. */
function octreeWalk(octree, substeps) {
  const move = new Vector3()
  return () => {
    const capsule = new Capsule(new Vector3(0, 0.25, 0), new Vector3(0, 1.475, 0), 0.25)
    for (let i = 0; i < STEPS * substeps; i++) {
      const [x, z] = headingAt(i / substeps)
      capsule.translate(move.set(2.5 * x, -9.81 / 60, -2.5 * z).divideScalar(60 * substeps))
      const hit = octree.capsuleIntersect(capsule)
      if (hit) capsule.translate(hit.normal.multiplyScalar(hit.depth))
    }
    checkInside(capsule.start, 'Octree')
  }
}

/** One tree over all the meshes, merged in world space, as three-mesh-bvh's character example builds it. */
function mergedTree(model) {
  const geometries = []
  model.updateMatrixWorld(true)
  model.traverse((mesh) => mesh.isMesh && geometries.push(mesh.geometry.clone().applyMatrix4(mesh.matrixWorld)))
  return new MeshBVH(mergeGeometries(geometries))
}

/** Gravity, a move, and a push out of each triangle that `shapecast` finds in the capsule's box. */
function shapecastWalk(tree, substeps) {
  const [move, onTriangle, onAxis, box] = [new Vector3(), new Vector3(), new Vector3(), new Box3()]
  const axis = new Line3()
  const shift = (by) => axis.start.add(by) && axis.end.add(by)
  const callbacks = {
    intersectsBounds: (bounds) => bounds.intersectsBox(box),
    intersectsTriangle(triangle) {
      const depth = 0.25 - triangle.closestPointToSegment(axis, onTriangle, onAxis)
      if (depth > 0) shift(onAxis.sub(onTriangle).setLength(depth))
    },
  }
  return () => {
    axis.set(new Vector3(0, 0.25, 0), new Vector3(0, 1.475, 0))
    for (let i = 0; i < STEPS * substeps; i++) {
      const [x, z] = headingAt(i / substeps)
      shift(move.set(2.5 * x, -9.81 / 60, -2.5 * z).divideScalar(60 * substeps))
      box.set(axis.start, axis.end).expandByScalar(0.25)
      tree.shapecast(callbacks)
    }
    checkInside(axis.start, 'shapecast')
  }
}

// Compiles the builders, so that the first row is not charged for it.
for (let i = 0; i < 3; i++) {
  createCollider(depot(200))
  new Octree().fromGraphNode(depot(200))
  mergedTree(depot(200))
}

const scenes = { '10k triangles': () => hall(1e4), '1M triangles': () => hall(1e6), '5,000 meshes': () => depot(5000) }
const rows = Object.entries(scenes).flatMap(([name, create]) => {
  const model = create()
  const ours = weigh(() => createCollider(model), 3)
  const peers = [
    ['Octree', weigh(() => new Octree().fromGraphNode(model)), octreeWalk],
    ['shapecast', weigh(() => mergedTree(model), 3), shapecastWalk],
  ]
  return peers.map(([peer, theirs, walk]) => {
    const step = race(
      { ours: ourWalk(ours.result), once: walk(theirs.result, 1), five: walk(theirs.result, 5) },
      { rounds: name.startsWith('1M') ? 3 : 21, warmUp: name.startsWith('1M') ? 1 : 2 },
    )
    const both = (value, theirValue, text) => `${text}, ${ratio(theirValue, value)}`
    return {
      Scene: name,
      Peer: peer,
      Build: both(ours.time, theirs.time, duration(ours.time)),
      Memory: both(ours.bytes, theirs.bytes, `${(ours.bytes / 1e6).toFixed(1)} MB`),
      Step: both(step.ours, step.once, duration(step.ours / STEPS)),
      'Step, five queries': ratio(step.five, step.ours),
    }
  })
})
report('Walking: the kit, and how many times faster or smaller it is than each peer', rows)

/** A frame in which a mesh is added and one in which it is removed, and the same frames with neither. */
function adding() {
  const model = depot(50_000)
  const collider = createCollider(model)
  const controls = new FlyController(new PerspectiveCamera(), null, { mode: 'walk', collider })
  const crate = model.children[1].clone()
  const shelf = new Group()
  model.add(shelf)
  const frames = (change) => () => {
    for (let i = 0; i < 100; i++) {
      change(i)
      controls.update(1 / 60)
    }
  }
  const times = race({ still: frames(() => {}), busy: frames((i) => (i % 2 ? shelf.clear() : shelf.add(crate))) })
  return {
    Measure: 'A frame that adds or removes one of 50,000 meshes',
    Time: duration(times.busy / 100),
    Ratio: `${ratio(times.busy, times.still)} the cost of a frame at rest`,
  }
}

/** Pointer moves of a handle on the hall's surfaces, with and without a collider. */
function dragging() {
  const model = hall(2e6)
  const camera = new PerspectiveCamera(50, 4 / 3)
  camera.position.set(0, 1.6, 9)
  camera.updateMatrixWorld()
  const view = new ScreenView(camera, 800, 600)
  const start = { point: [0, 0, 5], normal: [0, 1, 0] }
  const grab = { start, value: start, point: new Vector3(...start.point), handle: new Group() }
  const pixels = [100, 300, 500, 700].map((x) => new Vector2(x, 300 + x / 3))
  const [plain, quick] = [model, createCollider(model)].map((surface) => {
    const constraint = onSurface(surface)
    return () => pixels.map((pixel) => constraint.drag({ pixel, view }, grab).point)
  })
  check(plain().join() === quick().join(), 'the collider gives another point')
  const times = race({ plain, quick }, { rounds: 5, warmUp: 1 })
  return {
    Measure: 'A move of `onSurface(collider)` on 2M triangles',
    Time: duration(times.quick / pixels.length),
    Ratio: `${ratio(times.plain, times.quick)} faster than \`onSurface(mesh)\``,
  }
}

report('The collider at scale', [adding(), dragging()])
