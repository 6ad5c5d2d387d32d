'use client'
import type { Object3D } from 'three'
import { useStore } from '@react-three/fiber'
import { useContext, useEffect, useLayoutEffect, useMemo, useState } from 'react'
import type { Grip } from '../dom/drag/Grip.js'
import { Handle } from '../dom/drag/Handle.js'
import type { DragOptions, HandleState } from '../dom/drag/options.js'
import { gripHandlers, type DragHandlers } from './gripHandlers.js'
import { GroupContext } from './groupContext.js'
import { useConnection } from './useConnection.js'

export interface DragApi<Value> extends HandleState {
  /** For the object to move. */
  ref: (object: Object3D | null) => void
  /** To spread on that object, or on the part of it that can be grabbed. */
  handlers: DragHandlers
  /** Moves the handle, and calls `onChange` but not `onChangeEnd`. */
  setValue: (value: Value) => void
}

/** Makes any object draggable within a constraint: `<mesh ref={ref} {...handlers} />`. */
export function useDraggable<Value, Detail = undefined>(options: DragOptions<Value, Detail>): DragApi<Value> {
  const store = useStore()
  const [handle] = useState(() => new Handle<Value, Detail>(() => store.getState().invalidate()))
  const [state, setState] = useState(handle.grip.state)
  const group = useContext(GroupContext)
  const { itemId } = options
  useLayoutEffect(
    () => (itemId === undefined ? undefined : group?.enrol(itemId, handle.grip as Grip<unknown>)),
    [group, itemId, handle],
  )
  const ref = useConnection(handle)
  const latest = { ...options, onStateChange: setState }
  useLayoutEffect(() => handle.setOptions(latest))
  // A constraint may start from an object that comes later in the tree, whose ref is only set by now.
  useEffect(() => handle.refresh(), [handle])
  useEffect(() => {
    // StrictMode disconnects a new handle once, straight after its effects, and that would cancel the press.
    if (options.pickUp) queueMicrotask(handle.takePickUp)
  }, [handle, options.pickUp])

  const handlers = useMemo(() => gripHandlers(handle.grip), [handle])
  return useMemo(() => ({ ref, handlers, setValue: handle.setValue, ...state }), [ref, handlers, handle, state])
}
