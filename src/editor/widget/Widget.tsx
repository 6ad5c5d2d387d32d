'use client'
import { LOD, Vector4, type Camera, type Scene } from 'three'
import { useThree } from '@react-three/fiber'
import { useEffect, useState } from 'react'
import { rootOf } from '../../core/pick/visibility.js'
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

/**
 * Lends an LOD a child for as long as a renderer is listing what to draw, so that no exporter, raycast or traversal of
 * the app's ever meets it. The renderer goes on from `update` to the children, and the second one takes both away.
 */
function lend(parent: LOD, child: WidgetMesh): void {
  remover.update = () => (parent.children = [])
  remover.layers.enableAll()
  parent.children = [child, remover]
}

const remover = /* @__PURE__ */ new LOD()

/** A drawing over the scene that keeps its size on screen, and is no part of that scene. */
export function Widget<Picture>({ picture, draw, order }: WidgetProps<Picture>) {
  const get = useThree((state) => state.get)
  const [mesh] = useState(() => new WidgetMesh(order !== undefined))
  useEffect(() => () => mesh.release(), [mesh])
  useEffect(() => get().invalidate())

  function update(this: LOD, camera: Camera) {
    const { gl } = get()
    const eyes = headsetSize(camera)
    // Shadows, mirrors and passes for depth or normals are pictures of the scene alone.
    const isForUser = camera === get().camera || eyes || !gl.getRenderTarget()
    if (!isForUser || (rootOf(this) as Scene).overrideMaterial) return
    const { width, height } = eyes ?? gl.getViewport(new Vector4())
    mesh.show(new ScreenView(camera, width, height, this.matrixWorld), picture(), draw)
    mesh.renderOrder = order ?? 0
    lend(this, mesh)
  }

  // A renderer calls an LOD's `update` with its camera before it uploads the children's geometry. `onBeforeRender`
  // comes after the upload, and `useFrame` can come before the camera has moved: both would be a frame late.
  return <lOD update={update} userData={userData} />
}
