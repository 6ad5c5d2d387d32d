import type { Pose } from 'dollygrip'
import { useMemo, useState } from 'react'
import type { Cut } from './Section.js'
import type { Mode } from './ViewerCamera.js'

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

const keyOf = (id: string) => `dollygrip model viewer: ${id}`

function load(id: string): Saved {
  // glTF is in metres, unless its exporter ignored that.
  const defaults: Saved = { unit: 'm', views: [] }
  try {
    return { ...defaults, ...JSON.parse(localStorage.getItem(keyOf(id)) ?? '{}') }
  } catch {
    return defaults
  }
}

/** A model's unit and views, which the browser keeps. `unstored` says that it would not keep the last change. */
export function useSaved(id: string) {
  const [changed, setChanged] = useState<Record<string, Saved>>({})
  const [unstored, setUnstored] = useState(false)
  const saved = useMemo(() => changed[id] ?? load(id), [changed, id])

  function save(change: Partial<Saved>) {
    const next = { ...saved, ...change }
    setChanged({ ...changed, [id]: next })
    try {
      localStorage.setItem(keyOf(id), JSON.stringify(next))
      setUnstored(false)
    } catch {
      setUnstored(true)
    }
  }

  return { ...saved, save, unstored }
}
