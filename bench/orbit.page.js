// Runs in the browser, for orbit.js, which sends it real input. Nothing is drawn.
import * as three from 'three'
import { OrbitControls } from 'three/examples/jsm/controls/OrbitControls.js'
import { EnvironmentControls } from '3d-tiles-renderer/three'
import CameraControls from 'camera-controls'
import { OrbitController } from 'dollygrip/dom'

const { Box3, BoxGeometry, MathUtils, Mesh, PerspectiveCamera, Scene, Vector3 } = three
CameraControls.install({ THREE: three })

const [WIDTH, HEIGHT] = [800, 600]

/** Each is tuned to do its best. Damping is off, but for the flick. */
const contenders = {
  OrbitControls({ camera, canvas, target, damped }) {
    const controls = Object.assign(new OrbitControls(camera, canvas), { zoomToCursor: true, enableDamping: damped })
    controls.target.copy(target)
    controls.listenToKeyEvents(canvas)
    return controls
  },
  'camera-controls'({ camera, canvas, target, damped }) {
    const position = camera.position.clone()
    const controls = Object.assign(new CameraControls(camera, canvas), { dollyToCursor: true, infinityDolly: true })
    Object.assign(controls, { minDistance: 1 }, !damped && { smoothTime: 0, draggingSmoothTime: 0 })
    void controls.setLookAt(...position, ...target)
    return controls
  },
  EnvironmentControls({ scene, camera, canvas, damped }) {
    const tuning = { minDistance: 0, cameraRadius: 0, adjustHeight: false, enableDamping: damped, enableFlight: true }
    return Object.assign(new EnvironmentControls(scene, camera, canvas), tuning)
  },
  dollygrip({ scene, camera, canvas, target, damped }) {
    return new OrbitController(camera, canvas, { scene, target, inertia: damped ? 0.1 : 0 })
  },
}

let camera, controls, scene, points

/** Boxes 3, 30 and 150 m away, from a camera that looks 35° down at a target 10 m away. */
export function start(name, damped = false) {
  controls?.dispose()
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT })
  document.body.style.margin = 0
  document.body.replaceChildren(canvas)
  scene = new Scene()
  camera = new PerspectiveCamera(50, WIDTH / HEIGHT, 0.1, 2000)
  camera.position.y = 200
  camera.rotation.x = MathUtils.degToRad(-35)
  camera.updateMatrixWorld()
  points = [3, 30, 150].map((distance, i) => {
    const direction = new Vector3([-0.5, -0.125, 0.25][i], -0.2, 0.5).unproject(camera).sub(camera.position).normalize()
    const box = new Mesh(new BoxGeometry().translate(0, 0, -0.5))
    box.position.copy(camera.position).addScaledVector(direction, distance)
    box.quaternion.copy(camera.quaternion)
    box.scale.setScalar(distance / 8)
    scene.add(box)
    return box.position.clone()
  })
  scene.updateMatrixWorld()
  controls = contenders[name]({ scene, camera, canvas, damped, target: camera.localToWorld(new Vector3(0, 0, -10)) })
  run(1)
}

export function run(frames, fps = 60) {
  for (let i = 0; i < frames; i++) {
    controls.update(1 / fps)
    camera.updateMatrixWorld()
  }
}

export function look() {
  const pixels = points.map((point) => point.clone().project(camera))
  return {
    pixels: pixels.map(({ x, y }) => [((x + 1) * WIDTH) / 2, ((1 - y) * HEIGHT) / 2]),
    distances: points.map((point) => point.distanceTo(camera.position)),
    position: camera.position.toArray(),
    forward: camera.getWorldDirection(new Vector3()).toArray(),
    focused: document.activeElement !== document.body,
  }
}

/** A thousand real notches would take minutes. */
export function notchesToReach(i, within, most) {
  const [clientX, clientY] = look().pixels[i]
  for (let count = 1; count <= most; count++) {
    const init = { clientX, clientY, deltaY: -100, bubbles: true, cancelable: true }
    document.querySelector('canvas').dispatchEvent(new WheelEvent('wheel', init))
    run(2)
    if (look().distances[i] < within) return count
  }
  return undefined
}

/** How far each way of fitting turns the view, and how much of the view a long box then fills. */
export function fitLongBox(way) {
  const box = new Mesh(new BoxGeometry(20, 2, 2))
  scene.clear().add(box)
  const before = camera.quaternion.clone()
  if (!controls[way]) return undefined
  controls[way](box, way === 'fit' ? { duration: 0 } : false)
  run(2)
  const { position } = box.geometry.attributes
  const corners = Array.from({ length: position.count }, (_, i) => new Vector3().fromBufferAttribute(position, i))
  const { min, max } = new Box3().setFromPoints(corners.map((corner) => corner.project(camera)))
  const isCut = Math.max(-min.x, -min.y, max.x, max.y) > 1 + 1e-6
  return { turn: camera.quaternion.angleTo(before), fill: Math.max(max.x - min.x, max.y - min.y) / 2, isCut }
}

export function writeFromOutside() {
  camera.position.set(40, 230, 20)
  camera.lookAt(80, 200, 0)
  const written = camera.clone()
  run(10)
  if (camera.position.distanceTo(written.position) > 1e-3) return 'is overwritten'
  return camera.quaternion.angleTo(written.quaternion) > 1e-3 ? 'loses the aim' : 'is adopted'
}
