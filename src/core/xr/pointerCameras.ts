// Constraints work in a picture, and a pointer in XR has none. So each such pointer gets a camera of its own, placed so
// that the answer in its picture is the right one in space.
import { OrthographicCamera, PerspectiveCamera, Quaternion, Vector3, type Camera, type Object3D, type Ray } from 'three'
import type { PointerSample } from '../drag/constraint.js'
import { noKeys, type Drag } from '../drag/Drag.js'
import { poseMatrix } from '../drag/poseMatrix.js'
import { HEADSET_FOCAL_LENGTH, ScreenView } from '../screen/ScreenView.js'

/** Turns where a pointer now is, in the world, into a sample. `head` is how the headset shows the constraint's space. */
export type PointerCamera = (ray: Ray, head: ScreenView) => PointerSample

const SIZE = 2 * HEADSET_FOCAL_LENGTH
/** Radians. A ray stays this near the middle of its picture, which it would leave at a quarter turn. */
const WIDEST = 1
/** Metres: a hand's pixel, and how far its camera stands off from the handle. */
const HAND_PIXEL = 0.001
const STAND_OFF = 0.3
/** The key steps that find out which ways a handle can go. The long ones show a curve that starts at a limit. */
// prettier-ignore
const PROBES = [[1, 0], [-1, 0], [0, 1], [0, -1], [10, 0], [-10, 0]]

const forwardOf = ({ quaternion }: Camera) => new Vector3(0, 0, -1).applyQuaternion(quaternion)

/** The least turn, so that the picture does not spin when the camera looks straight down. */
function turnTo(camera: Camera, forward: Vector3): void {
  camera.quaternion.premultiply(new Quaternion().setFromUnitVectors(forwardOf(camera), forward)).normalize()
}

function sampleThrough(camera: Camera, worldPoint: Vector3, head: ScreenView): PointerSample {
  camera.layers = head.camera.layers
  camera.updateMatrixWorld()
  const view = new ScreenView(camera, SIZE, SIZE, head.toWorld, head.clipping, head.readTexel)
  const pixel = view.project(view.fromWorld(worldPoint))
  return { view, pixel, ray: view.rayThrough(pixel), keys: noKeys }
}

/** A controller's ray. Its camera rides on the controller, and faces the point in the world that was grabbed. */
export function cameraOnRay(grabbed: Vector3): PointerCamera {
  const camera = new PerspectiveCamera(90, 1, 1e-3)
  return (ray, head) => {
    const toGrabbed = grabbed.clone().sub(ray.origin).normalize()
    const angle = Math.min(ray.direction.angleTo(toGrabbed), WIDEST)
    const axis = ray.direction.clone().cross(toGrabbed).normalize()
    camera.position.copy(ray.origin)
    turnTo(camera, ray.direction.clone().applyAxisAngle(axis, angle))
    return sampleThrough(camera, ray.at(1, new Vector3()), head)
  }
}

/** The nearest direction to `forward` that is square to the line or the plane that some unit vectors span. */
function squareToAll([first, ...others]: Vector3[], forward: Vector3): Vector3 {
  if (!first) return forward
  const [normal] = others.map((other) => other.clone().cross(first)).sort((a, b) => b.lengthSq() - a.lengthSq())
  if (normal?.length() > 0.01) return normal.setLength(normal.dot(forward) < 0 ? -1 : 1)
  const square = forward.clone().projectOnPlane(first)
  return (square.length() > 1e-6 ? square : new Vector3(1, 2, 3).cross(first)).normalize()
}

/**
 * A hand, which has taken hold at `grabbed` from `start`, both in the world. Its camera is orthographic, and looks square
 * on to the ways that the handle can go. So the handle goes to the place that is nearest to the hand.
 */
export function cameraOnHand<Value>(
  grabbed: Vector3,
  start: Vector3,
  drag: Drag<Value>,
  handle: Object3D,
): PointerCamera {
  const camera = new OrthographicCamera(-SIZE / 2, SIZE / 2, SIZE / 2, -SIZE / 2, 0)
  let onHandle: Vector3 | undefined
  let lastView: ScreenView | undefined

  return ({ origin }, head) => {
    const constraint = drag.constraint!
    const { value } = drag.value.gesture!
    const toWorld = (each: Value) => poseMatrix(constraint, each).premultiply(head.toWorld)
    onHandle ??= grabbed.clone().applyMatrix4(toWorld(value).invert())
    const held = onHandle.clone().applyMatrix4(toWorld(value))
    // A scene in other units scales the player.
    const metre = head.camera.matrixWorld.getMaxScaleOnAxis()
    const ways = PROBES.map(([right, up]) => constraint.step(value, { right, up, view: lastView ?? head, handle }))
      .filter((next) => next !== undefined)
      .map((next) => onHandle!.clone().applyMatrix4(toWorld(next)).sub(held))
      .filter((way) => way.length() > 1e-6 * metre)
      .map((way) => way.normalize())

    if (!lastView) head.camera.getWorldQuaternion(camera.quaternion)
    const forward = squareToAll(ways, forwardOf(camera))
    turnTo(camera, forward)
    camera.position.copy(grabbed).addScaledVector(forward, held.sub(grabbed).dot(forward) - STAND_OFF * metre)
    camera.zoom = 1 / (HAND_PIXEL * metre)
    camera.updateProjectionMatrix()
    const sample = sampleThrough(camera, origin.clone().sub(start).add(grabbed), head)
    lastView = sample.view
    return sample
  }
}
