import { choice, flag, range } from './controls.js'

/** The controls that every camera's stories have. */
export const cameraControls = {
  enabled: flag(true),
  touch: flag(true),
  gamepad: flag(true),
  turnSpeed: range(1.5, 0, 4),
  smoothTime: range(0.08, 0, 1, 0.01),
}

export const looks = choice('drag', 'right-drag', 'lock', 'steer', 'drag-steer', 'none')
