'use client'
import { DoubleSide, Vector2, Vector4, type Camera } from 'three'
import { useThree, type ThreeElements } from '@react-three/fiber'
import { useEffect, useState } from 'react'
import { PixelMesh, type Segment } from './PixelMesh.js'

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
  const get = useThree((state) => state.get)
  const [mesh] = useState(() => new PixelMesh())
  useEffect(() => () => mesh.geometry.dispose(), [mesh])

  function reshape(camera: Camera) {
    const { gl, camera: ownCamera } = get()
    // A shadow map or a mirror is drawn in the middle of the main picture, whose shape must last.
    if (camera !== ownCamera && gl.getRenderTarget()) return
    const viewport = gl.getViewport(new Vector4())
    const shown = typeof segments === 'function' ? segments() : segments
    mesh.reshape(shown, width, camera, new Vector2(viewport.width, viewport.height))
  }

  // A renderer calls an LOD's `update` with its camera before it uploads the children's geometry. `onBeforeRender`
  // comes after the upload, and `useFrame` can come before the camera has moved: both would be a frame late.
  return (
    <lOD update={reshape} userData={mesh.userData}>
      <primitive object={mesh} renderOrder={renderOrder}>
        <meshBasicMaterial
          {...material}
          transparent={onTop || material.opacity !== undefined}
          depthTest={!onTop}
          depthWrite={!onTop}
          side={DoubleSide}
          forceSinglePass
          toneMapped={false}
          fog={false}
        />
      </primitive>
    </lOD>
  )
}
