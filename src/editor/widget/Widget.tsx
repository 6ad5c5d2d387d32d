'use client'
import { Vector4, type Camera, type LOD } from 'three'
import { useThree } from '@react-three/fiber'
import { useEffect, useState } from 'react'
import { headsetSize, ScreenView } from '../../core/screen/ScreenView.js'
import type { Sketch } from './Sketch.js'
import { WidgetMesh } from './WidgetMesh.js'

interface WidgetProps<Picture> {
  /** All that `draw` goes by, besides the view. It is asked for on each frame, and compared by value. */
  picture: () => Picture
  /** The sketch's view is of the parent's space. */
  draw: (sketch: Sketch, picture: Picture) => void
  /** With an order, it is drawn over the scene and over widgets of a lower order. With none, the scene can hide it. */
  order?: number
}

const userData = { dollygrip: 'widget' }

/** A drawing in the scene that keeps its size on screen. */
export function Widget<Picture>({ picture, draw, order }: WidgetProps<Picture>) {
  const get = useThree((state) => state.get)
  const [mesh] = useState(() => new WidgetMesh(order !== undefined))
  useEffect(() => () => mesh.release(), [mesh])
  useEffect(() => get().invalidate())

  function update(this: LOD, camera: Camera) {
    const { gl } = get()
    // A shadow map or a mirror is drawn in the middle of the main picture, whose shape must last.
    if (camera !== get().camera && gl.getRenderTarget()) return
    const { width, height } = headsetSize(camera) ?? gl.getViewport(new Vector4())
    mesh.show(new ScreenView(camera, width, height, this.matrixWorld), picture(), draw)
  }

  // A renderer calls an LOD's `update` with its camera before it uploads the children's geometry. `onBeforeRender`
  // comes after the upload, and `useFrame` can come before the camera has moved: both would be a frame late.
  return (
    <lOD update={update} userData={userData}>
      <primitive object={mesh} renderOrder={order ?? 0} />
    </lOD>
  )
}
