'use client'
import { Vector3, type ColorRepresentation, type Group, type Object3D } from 'three'
import { useThree } from '@react-three/fiber'
import { useEffect, useRef, useState } from 'react'
import { guideEvents, type GuidesEvent } from '../core/drag/guides.js'
import type { Guide } from '../core/drag/modifier.js'
import { readVec } from '../core/math/vec.js'
import type { Segment } from './PixelMesh.js'
import { PixelSegments } from './PixelSegments.js'

export interface GuidesProps {
  /** @default #e11d74 */
  color?: ColorRepresentation
  /**
   * The width of the lines, in CSS pixels. Their ends are marked with squares four times as wide.
   * @default 1.5
   */
  width?: number
}

/** Draws what the scene's handles are being snapped to, on top of everything. */
export function Guides({ color = '#e11d74', width = 1.5 }: GuidesProps) {
  const invalidate = useThree((state) => state.invalidate)
  const group = useRef<Group>(null)
  const [shown] = useState(() => new Map<Object3D, Guide[]>())

  useEffect(() => {
    const events = guideEvents(group.current!)
    function show({ handle, guides }: GuidesEvent) {
      if (guides.length) shown.set(handle, guides)
      else shown.delete(handle)
      invalidate()
    }
    events.addEventListener('guides', show)
    return () => events.removeEventListener('guides', show)
  }, [shown, invalidate])

  /** Each guide's points, in this component's space. */
  const paths = () =>
    [...shown].flatMap(([{ parent }, guides]) =>
      guides.map(({ points }) =>
        points.map((given) => {
          const point = readVec('guide', given, new Vector3())
          return group.current!.worldToLocal(parent?.localToWorld(point) ?? point)
        }),
      ),
    )
  const lines = () => paths().flatMap((path) => path.slice(1).map((end, i): Segment => [path[i], end]))
  const marks = () => paths().flatMap((path) => path.map((point): Segment => [point, point]))

  return (
    <group ref={group} name="guides">
      <PixelSegments segments={lines} color={color} width={width} onTop renderOrder={1} />
      <PixelSegments segments={marks} color={color} width={4 * width} onTop renderOrder={1} />
    </group>
  )
}
