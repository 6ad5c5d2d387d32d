'use client'
import { Box2, Vector2, type Camera, type Vector3 } from 'three'
import { useThree, type Size } from '@react-three/fiber'
import { use, useEffect, useState } from 'react'
import { fail } from '../core/checks.js'
import { parentMatrix } from '../core/drag/parentMatrix.js'
import { ShownGaps } from '../core/group/ShownGaps.js'
import { ScreenView } from '../core/screen/ScreenView.js'
import { GroupContext } from '../react/groupContext.js'
import { useReadout, type Reading } from './widget/useReadout.js'

/** Three digits, and all of those before the point. */
const spellLength = (length: number) => `${length >= 100 ? Math.round(length) : Number(length.toPrecision(3))}`

/** In pixels, how far a label's centre keeps from its item, across or else up. That leaves the item's cubes clear too. */
const CLEARANCE = { x: 46, y: 24 }

/** The middle of a gap, or further out if the label would cover the item there. A gap that is out of view has no label. */
function labelPixel(onItem: Vector3, far: Vector3, camera: Camera, { width, height }: Size): Vector2 | undefined {
  const view = new ScreenView(camera, width, height)
  const middle = onItem.clone().lerp(far, 0.5)
  if (!view.isAhead(middle)) return undefined
  const pixel = view.project(middle)
  const start = view.isAhead(onItem) ? view.project(onItem) : pixel
  const viewport = new Box2(new Vector2(), new Vector2(width, height))
  if (!viewport.containsPoint(start) && !viewport.containsPoint(pixel)) return undefined
  const offset = pixel.clone().sub(start)
  const shareOfClearance = Math.max(Math.abs(offset.x) / CLEARANCE.x, Math.abs(offset.y) / CLEARANCE.y)
  return shareOfClearance > 0 && shareOfClearance < 1 ? offset.divideScalar(shareOfClearance).add(start) : pixel
}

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
      const pixel = labelPixel(from, to, camera, size)
      const text = typeof distances === 'function' ? distances(length) : spellLength(length)
      return pixel ? [{ text, pixel }] : []
    }),
  )
  return () => gaps().map(({ ends }) => ends)
}
