import * as THREE from 'three'
import peer from 'camera-controls'
import { acceleratedRaycast, MeshBVH } from 'three-mesh-bvh'
import { createCollider } from 'dollygrip/collide'
import { FollowController } from 'dollygrip/dom'
import { depot, hall } from './halls.js'
import { check, duration, race, ratio, report } from './measure.js'

// Node loads its CommonJS build.
const CameraControls = peer.default ?? peer
globalThis.DOMRect ??= Object
CameraControls.install({ THREE })

const STEPS = 600
const [HEIGHT, DISTANCE] = [1.5, 4]

/** A lap between the outer pillars and the wall. With one heading, the arm is by turns clear, and cut short by either. */
function feetAt(share, target) {
  const [x, z] = [Math.cos(2 * Math.PI * share), Math.sin(2 * Math.PI * share)]
  return target.set(x, 0, z).multiplyScalar(8 / Math.max(Math.abs(x), Math.abs(z)))
}

function createCamera() {
  const camera = new THREE.PerspectiveCamera(50, 4 / 3)
  camera.position.set(8 + 2, HEIGHT + 1, Math.sqrt(DISTANCE ** 2 - 5))
  return camera
}

/** `step` takes the feet's place, and returns the camera's. */
function lap(who, step, steps = STEPS) {
  const feet = new THREE.Vector3()
  return () => {
    for (let i = 0; i < steps; i++) {
      const { x, z } = step(feetAt(i / steps, feet))
      check(Math.abs(x) < 10 && Math.abs(z) < 10, `${who} left the hall`)
    }
  }
}

/** A subject that moves `late`, after the camera's update, costs a second step as the scene is drawn. */
function ours(collider, late) {
  const [scene, subject, camera] = [new THREE.Scene(), new THREE.Object3D(), createCamera()]
  scene.add(subject)
  feetAt(0, subject.position)
  const controls = new FollowController(camera, null, { subject, collider, offset: [0, HEIGHT, 0], distance: DISTANCE })
  return lap('dollygrip', (feet) => {
    if (late) controls.update(1 / 60)
    subject.position.copy(feet)
    if (!late) controls.update(1 / 60)
    subject.updateMatrixWorld()
    scene.onBeforeRender(null, scene, camera)
    return camera.position
  })
}

function theirs(meshes, steps) {
  const camera = createCamera()
  const controls = new CameraControls(camera)
  void controls.setTarget(8, HEIGHT, 0)
  controls.colliderMeshes = meshes
  const step = ({ x, z }) => {
    void controls.moveTo(x, HEIGHT, z)
    controls.update(1 / 60)
    return camera.position
  }
  return lap('camera-controls', step, steps)
}

/** Copies of the meshes that three-mesh-bvh answers for. */
function withTrees(meshes) {
  return meshes.map((mesh) => {
    const copy = Object.assign(mesh.clone(), { geometry: mesh.geometry.clone(), raycast: acceleratedRaycast })
    copy.geometry.boundsTree = new MeshBVH(copy.geometry)
    return copy
  })
}

const scenes = [
  ['10k triangles', () => hall(1e4), 60],
  ['1M triangles', () => hall(1e6), 4],
  ['5,000 meshes', () => depot(5000, 13), 60],
]
const rows = scenes.map(([name, create, slowSteps]) => {
  const model = create()
  const collider = createCollider(model)
  const meshes = model.getObjectsByProperty('isMesh', true)
  const times = race(
    {
      early: ours(collider, false),
      late: ours(collider, true),
      plain: theirs(meshes, slowSteps),
      trees: theirs(withTrees(meshes), meshes.length > 1 ? slowSteps : STEPS),
    },
    { rounds: 5, warmUp: 3 },
  )
  const step = times.early / STEPS
  return {
    Scene: name,
    Step: duration(step),
    'With a subject that moves late': duration(times.late / STEPS),
    'camera-controls': ratio(times.plain / slowSteps, step),
    'camera-controls with three-mesh-bvh': ratio(times.trees / (meshes.length > 1 ? slowSteps : STEPS), step),
  }
})
report('Following: the kit, and how many times faster it is than each peer', rows)
