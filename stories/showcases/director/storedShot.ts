import { sift, type Format } from '../../parts/useStored.js'
import type { Shot } from './shot.js'
import { readShot } from './shotFile.js'

export const sample: Shot = {
  keyframes: [
    { position: [0, 2.4, 9], lookAt: [0, 2.6, 0], fov: 50, time: 0 },
    { position: [0, 2.6, -1], lookAt: [0, 3, -12], fov: 60, time: 2.5 },
    { position: [-3, 7, -9], lookAt: [0, 2.4, 0], fov: 45, time: 6, hold: 1 },
    { position: [-9, 9, 4], lookAt: [0, 2.4, 0], fov: 30, time: 10 },
  ],
}

const check = (data: unknown) => readShot(JSON.stringify(data))

/** The browser keeps the shot as a file would, so both are read in one way. */
export const shotFormat: Format<Shot> = {
  initial: sample,
  read(stored) {
    const { value: keyframes, unread } = sift((stored as Shot).keyframes, (keyframe) => check([keyframe]))
    return { value: check({ ...(stored as Shot), keyframes }), unread }
  },
  write: (shot, unread) => ({ ...shot, keyframes: [...shot.keyframes, ...unread] }),
}
