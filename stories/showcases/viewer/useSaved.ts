import type { Pose } from 'dollygrip'
import { sift, useStored, type Format } from '../../parts/useStored.js'
import { axes, type Cut } from './Section.js'
import { modes, type Mode } from './ViewerCamera.js'

/** How many of each make a metre. */
export const units = { m: 1, cm: 100, mm: 1000, ft: 1 / 0.3048, in: 1 / 0.0254 }

export interface SavedView {
  name: string
  mode: Mode
  pose: Pose
  cut?: Cut
}

export interface Saved {
  unit: keyof typeof units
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

/** A model's unit and views, which the browser keeps. */
export function useSaved(id: string) {
  const { value, save, problem } = useStored(`dollygrip model viewer: ${id}`, format)
  return {
    unit: Object.hasOwn(units, value.unit) ? value.unit : format.initial.unit,
    views: value.views,
    save: (change: Partial<Saved>) => save({ ...value, ...change }),
    problem,
  }
}
