import { Group, Object3D, PerspectiveCamera, Scene, Vector3 } from 'three'
import { createCollider } from 'dollygrip/collide'
import { FollowController } from 'dollygrip/dom'

/** A subject at the origin among solid objects, and a camera that follows it in a picture of 800 by 600 px. */
export function follow(
  objects,
  { at = [0, 1.5, 4], filter, camera = new PerspectiveCamera(50, 4 / 3), ...given } = {},
) {
  const [scene, world, subject] = [new Scene(), new Group(), new Object3D()]
  scene.add(world, subject)
  for (const object of objects) world.add(object)
  camera.position.set(...at)
  const options = { subject, collider: objects.length ? createCollider(world, { filter }) : null, ...given }
  const controls = new FollowController(camera, null, options)

  /** One frame, in the order that fiber has: the camera's step, then the app's `move`, then what a renderer does. */
  function frame(move, seconds = 1 / 60) {
    const moving = controls.update(seconds)
    move?.(seconds)
    scene.updateMatrixWorld()
    camera.updateMatrixWorld()
    scene.onBeforeRender(null, scene, camera)
    return moving
  }
  const eye = () => new Vector3().setFromMatrixPosition(camera.matrixWorld)
  frame()
  return {
    scene,
    world,
    subject,
    camera,
    controls,
    collider: options.collider,
    frame,
    eye,
    set: (changes) => controls.setOptions(Object.assign(options, changes)),
    /** Moves the subject at a velocity, and returns the places that the camera passed. */
    go: (seconds, velocity = [0, 0, 0], fps = 60) =>
      Array.from({ length: Math.round(seconds * fps) }, () => {
        frame((time) => subject.position.addScaledVector(new Vector3(...velocity), time), 1 / fps)
        return eye()
      }),
    /** Where a point shows, from the centre of the picture. It is given from the subject's origin. */
    pixelOf(point = [0, 0, 0]) {
      const { x, y } = subject
        .getWorldPosition(new Vector3())
        .add(new Vector3(...point))
        .project(camera)
      return [400 * x, 300 * y]
    },
  }
}

export const longestStep = (places) => Math.max(...places.slice(1).map((place, i) => place.distanceTo(places[i])))
