'use client'
import type { Object3D } from 'three'
import { useStore } from '@react-three/fiber'
import { useLayoutEffect, useState } from 'react'
import type { CanvasView } from '../dom/CanvasView.js'
import { canvasViewOf, elementsOf } from './fiber.js'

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
    let connected: unknown[] = []
    link.connect = () => {
      const [element, viewport] = elementsOf(store.getState())
      const wanted = [link.object, element, viewport]
      if (wanted.every((part, i) => part === connected[i])) return
      connected = wanted
      const canvas = element && viewport ? canvasViewOf(store.getState, element, viewport) : undefined
      if (link.object) target.connect(link.object, canvas)
      else target.disconnect()
    }
    link.connect()
    // Among thousands of handles, this costs much less than `useThree` would on each render.
    const unsubscribe = store.subscribe(link.connect)
    return () => {
      unsubscribe()
      link.connect = undefined
      target.disconnect()
    }
  }, [link, target, store])

  return link.ref
}
