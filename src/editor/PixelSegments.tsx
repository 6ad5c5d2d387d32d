'use client'
import type { Camera, Vector2 } from 'three'
import type { ThreeElements } from '@react-three/fiber'
import { useEffect, useState } from 'react'
import { BeforeDraw } from './BeforeDraw.js'
import { PixelMesh, type Segment } from './PixelMesh.js'
import { WidgetMaterial } from './WidgetMaterial.js'

interface PixelSegmentsProps extends Pick<ThreeElements['meshBasicMaterial'], 'color' | 'map' | 'opacity'> {
  /** Pairs of points in the parent's space, or a function that is asked for them as each frame is drawn. */
  segments: readonly Segment[] | (() => readonly Segment[])
  /** In CSS pixels. */
  width: number
  /** Shows through whatever is in front. */
  onTop?: boolean
  renderOrder?: number
}

/** Lines that keep their width on screen, in one draw call. They cannot be picked, and have no bounds. */
export function PixelSegments({ segments, width, onTop = false, renderOrder = 0, ...material }: PixelSegmentsProps) {
  const [mesh] = useState(() => new PixelMesh())
  useEffect(() => () => mesh.geometry.dispose(), [mesh])

  function reshape(camera: Camera, viewport: Vector2) {
    mesh.reshape(typeof segments === 'function' ? segments() : segments, width, camera, viewport)
  }

  return (
    <BeforeDraw reshape={reshape}>
      <primitive object={mesh} renderOrder={renderOrder}>
        <WidgetMaterial {...material} onTop={onTop} />
      </primitive>
    </BeforeDraw>
  )
}
