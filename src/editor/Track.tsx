'use client'
import { Vector3, type ColorRepresentation } from 'three'
import { useMemo } from 'react'
import type { Polyline } from '../core/path/Polyline.js'
import type { Segment } from './PixelMesh.js'
import { PixelSegments } from './PixelSegments.js'

function segmentsOf({ positions }: Polyline): Segment[] {
  const points = Array.from({ length: positions.length / 3 }, (_, i) => new Vector3().fromArray(positions, 3 * i))
  return points.slice(1).map((end, i) => [points[i], end])
}

/** What the scene hides of the path still shows, thinly, since its points do. */
export function Track({ path, color }: { path: Polyline; color: ColorRepresentation }) {
  const segments = useMemo(() => segmentsOf(path), [path])
  return (
    <>
      <PixelSegments segments={segments} color={color} width={3} />
      <PixelSegments segments={segments} color={color} width={1} onTop />
    </>
  )
}
