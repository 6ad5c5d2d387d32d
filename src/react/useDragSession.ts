'use client'
import type { Object3D } from 'three'
import { useThree } from '@react-three/fiber'
import { useLayoutEffect, useState } from 'react'
import { DragSession } from '../dom/drag/DragSession.js'
import { Handle } from '../dom/drag/Handle.js'
import { defaultControlsOf, useElements } from './fiber.js'

/** Connects one session, for the life of the component, to fiber's camera and element, and to the object in `ref`. */
export function useDragSession<Value, Detail>(): {
  session: DragSession<Value, Detail>
  ref: (object: Object3D | null) => void
} {
  const get = useThree((state) => state.get)
  const camera = useThree((state) => state.camera)
  const [element, viewport] = useElements()
  const [own] = useState(() => {
    const link = {
      session: new DragSession<Value, Detail>(),
      object: null as Object3D | null,
      connect: undefined as (() => void) | undefined,
      ref: (object: Object3D | null) => {
        link.object = object
        link.connect?.()
      },
    }
    return link
  })

  useLayoutEffect(() => {
    const { session } = own
    const redraw = () => get().invalidate()
    session.defaultControls = () => defaultControlsOf(get())
    session.addEventListener('change', redraw)
    own.connect = () =>
      own.object && element && viewport
        ? session.connect(new Handle(own.object, camera, element, viewport))
        : session.dispose()
    own.connect()
    return () => {
      own.connect = undefined
      session.dispose()
      session.removeEventListener('change', redraw)
    }
  }, [own, get, camera, element, viewport])

  return own
}
