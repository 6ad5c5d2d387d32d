import { Box3, Vector3 } from 'three'
import type { FrameOptions } from '../camera/fit.js'
import type { RigHost } from '../camera/Rig.js'
import { visitPoints, type FitSubject } from '../camera/subject.js'
import type { OrbitSettings } from './orbitOptions.js'

/** Whether the view is expected to go all the way round the middle of its subject. */
export const goesRound = ({ autoRotate, pivot, minAzimuthAngle, maxAzimuthAngle }: OrbitSettings) =>
  (autoRotate !== 0 || pivot === 'target') && minAzimuthAngle !== maxAzimuthAngle

/** How far each point of a subject reaches at most, as the view turns about `up` through the subject's middle. */
export function reachInTurn(subject: FitSubject, host: RigHost<OrbitSettings>): FrameOptions['reachOf'] {
  const { camera, settings, up } = host
  const box = new Box3()
  visitPoints(subject, camera, { exact: true, renderer: settings.renderer }, (point) => box.expandByPoint(point))
  const [middle, arm, across] = [box.getCenter(new Vector3()), new Vector3(), new Vector3()]
  return (point, direction) => {
    const height = arm.subVectors(point, middle).dot(up)
    const sideways = arm.cross(up).length() * across.crossVectors(direction, up).length()
    return middle.dot(direction) + height * up.dot(direction) + sideways
  }
}
