'use client'
import type { Object3D } from 'three'
import { useStore } from '@react-three/fiber'
import { useLayoutEffect, useState } from 'react'
import type { CanvasView } from '../dom/drag/CanvasView.js'
import { canvasViewOf, useElements } from './fiber.js'

export interface Connectable {
  /** There is no canvas where there is no page, as in a test renderer. */
  connect(object: Object3D, canvas?: CanvasView): void
  disconnect(): void
}

interface Link {
  object: Object3D | null
  connect?: () => void
  ref: (object: Object3D | null) => void
}

/** Keeps a handle or a grip connected to fiber's canvas, and to the object that the returned ref is given. */
export function useConnection(target: Connectable): (object: Object3D | null) => void {
  const store = useStore()
  const [element, viewport] = useElements()
  const [link] = useState<Link>(() => ({
    object: null,
    ref: (object) => {
      link.object = object
      // An inline ref is given null and then the same object on each render, which must not end a drag.
      if (object) link.connect?.()
      else queueMicrotask(() => link.connect?.())
    },
  }))

  useLayoutEffect(() => {
    const canvas = element && viewport ? canvasViewOf(store.getState, element, viewport) : undefined
    let connected: Object3D | null = null
    link.connect = () => {
      if (link.object === connected) return
      connected = link.object
      if (connected) target.connect(connected, canvas)
      else target.disconnect()
    }
    link.connect()
    return () => {
      link.connect = undefined
      target.disconnect()
    }
  }, [link, target, store, element, viewport])

  return link.ref
}
