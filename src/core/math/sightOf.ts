import { Vector3, type Quaternion } from 'three'

/** The direction of a view. It is a hair above the middle, so that a view straight down has a heading too. */
export const sightOf = (quaternion: Quaternion, target = new Vector3()) =>
  target.set(0, 1e-6, -1).applyQuaternion(quaternion)
