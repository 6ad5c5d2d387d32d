import { PerspectiveCamera } from 'three'
import type { Pose, Triple } from 'dollygrip'
import { sift, useStored, type Format } from '../../parts/useStored.js'
import { EYE_HEIGHT, sample } from './model.js'
import { axes, type Cut } from './Section.js'
import { modes, type Mode } from './ViewerCamera.js'

/** How many of each make a metre. */
export const units = { m: 1, cm: 100, mm: 1000, ft: 1 / 0.3048, in: 1 / 0.0254 }
export type Unit = keyof typeof units

export interface SavedView {
  name: string
  mode: Mode
  pose: Pose
  cut?: Cut
}

export interface Saved {
  unit: Unit
  views: SavedView[]
}

const isView = ({ name, mode, pose, cut }: SavedView) =>
  typeof name === 'string' &&
  modes.includes(mode) &&
  [...pose.position, ...pose.quaternion].filter(Number.isFinite).length === 7 &&
  (!cut || (axes.includes(cut.axis) && Number.isFinite(cut.share)))

const format: Format<Saved> = {
  // glTF is in metres, unless its exporter ignored that.
  initial: { unit: 'm', views: [] },
  read(stored) {
    const saved = { ...format.initial, ...(stored as Saved) }
    const { value: views, unread } = sift(saved.views, isView)
    return { value: { ...saved, views }, unread }
  },
  write: (saved, unread) => ({ ...saved, views: [...saved.views, ...unread] }),
}

function viewOnFoot(name: string, [x, floor, z]: Triple, lookAt: Triple): SavedView {
  const camera = new PerspectiveCamera()
  const position = camera.position.set(x, floor + EYE_HEIGHT, z).toArray()
  camera.lookAt(...lookAt)
  return { name, mode: 'walk', pose: { position, quaternion: camera.quaternion.toArray(), lookAt, fov: 60 } }
}

/** The sample comes with views, so that it has a tour. */
const sampleViews = [
  viewOnFoot('Hall', [2.2, 0, 3], [2.8, 1.2, -2]),
  viewOnFoot('Lounge', [-0.6, 0, 1.2], [-4.5, 0.9, 1.6]),
  viewOnFoot('Landing', [1.6, 2.88, -3], [3.4, 3.7, 2]),
]
const sampleFormat: Format<Saved> = { ...format, initial: { unit: 'm', views: sampleViews } }

/** A model's unit and views, which the browser keeps. */
export function useSaved(id: string) {
  const { value, save, problem } = useStored(`dollygrip model viewer: ${id}`, id === sample.id ? sampleFormat : format)
  return {
    unit: Object.hasOwn(units, value.unit) ? value.unit : format.initial.unit,
    views: value.views,
    save: (change: Partial<Saved>) => save({ ...value, ...change }),
    problem,
  }
}
