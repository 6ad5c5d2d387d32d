'use client'
import { Vector2, Vector4, type Camera } from 'three'
import { useThree } from '@react-three/fiber'
import type { ReactNode } from 'react'
import { headsetSize } from '../core/screen/ScreenView.js'

interface BeforeDrawProps {
  /** `viewport` is the size of the picture, in CSS pixels. */
  reshape: (camera: Camera, viewport: Vector2) => void
  children: ReactNode
}

const widget = { dollygrip: 'widget' }

/** Lets a widget shape its meshes for the camera, just before each picture of them is drawn. */
export function BeforeDraw({ reshape, children }: BeforeDrawProps) {
  const get = useThree((state) => state.get)

  function update(camera: Camera) {
    const { gl } = get()
    // A shadow map or a mirror is drawn in the middle of the main picture, whose shape must last.
    if (camera !== get().camera && gl.getRenderTarget()) return
    const { width, height } = gl.getViewport(new Vector4())
    reshape(camera, headsetSize(camera) ?? new Vector2(width, height))
  }

  // A renderer calls an LOD's `update` with its camera before it uploads the children's geometry. `onBeforeRender`
  // comes after the upload, and `useFrame` can come before the camera has moved: both would be a frame late.
  return (
    <lOD update={update} userData={widget}>
      {children}
    </lOD>
  )
}
