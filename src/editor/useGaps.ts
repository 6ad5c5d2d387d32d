'use client'
import type { Vector3 } from 'three'
import { useThree } from '@react-three/fiber'
import { use, useEffect, useState } from 'react'
import { fail } from '../core/checks.js'
import { parentMatrix } from '../core/drag/parentMatrix.js'
import { ShownGaps } from '../core/group/ShownGaps.js'
import { ScreenView } from '../core/screen/ScreenView.js'
import { GroupContext } from '../react/groupContext.js'
import { useReadout, type Reading } from './widget/useReadout.js'

/** Three digits, and all of those before the point. */
const spellLength = (length: number) => `${length >= 100 ? Math.round(length) : Number(length.toPrecision(3))}`

/** Writes the lengths of the gaps round a group's item over the canvas. What it returns gives their lines, in the world. */
export function useGaps(distances?: boolean | ((length: number) => string)): () => Vector3[][] {
  const get = useThree((state) => state.get)
  const controller = use(GroupContext)
  const [shownGaps] = useState(() => new ShownGaps())
  if (distances && !controller) fail('distances needs a group. Put <Guides> inside the <DragGroup>.')

  useEffect(() => {
    const redraw = () => get().invalidate()
    if (distances) controller!.group.addEventListener('change', redraw)
    return () => controller?.group.removeEventListener('change', redraw)
  }, [controller, distances, get])

  function gaps() {
    const shown = distances && shownGaps.read(controller!.group)
    if (!shown) return []
    const toWorld = parentMatrix(shown.object)
    return shown.gaps.flatMap(({ length, ends }) =>
      length && ends ? { length, ends: ends.map((end) => end.clone().applyMatrix4(toWorld)) } : [],
    )
  }

  useReadout(() =>
    gaps().flatMap(({ length, ends: [from, to] }): Reading[] => {
      const { camera, size } = get()
      camera.updateWorldMatrix(true, false)
      const view = new ScreenView(camera, size.width, size.height)
      const middle = from.clone().lerp(to, 0.5)
      const text = typeof distances === 'function' ? distances(length) : spellLength(length)
      return view.isAhead(middle) ? [{ text, pixel: view.project(middle) }] : []
    }),
  )
  return () => gaps().map(({ ends }) => ends)
}
