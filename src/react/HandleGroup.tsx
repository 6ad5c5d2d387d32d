'use client'
import type { Group } from 'three'
import type { ThreeElements, ThreeEvent } from '@react-three/fiber'
import { useImperativeHandle, type ReactNode, type Ref } from 'react'
import { handleOptions, type HandleState } from '../dom/drag/options.js'
import type { DragHandlers } from './gripHandlers.js'
import type { DragApi } from './useDraggable.js'
import { useGuarded } from './useGuarded.js'
import { useMergedRef } from './useMergedRef.js'

/** A draggable's group. Its position comes from the value. */
export interface HandleProps<Api> extends Omit<ThreeElements['group'], 'ref' | 'children' | 'position' | 'up'> {
  /** The handle, or a function that draws it from `{ dragging, hovered, focused, selected }`. */
  children?: ReactNode | ((state: HandleState) => ReactNode)
  ref?: Ref<Group>
  /** Gets what the matching hook returns. */
  apiRef?: Ref<Api>
}

const isForGroup = (key: string) => !(key in handleOptions || ['api', 'apiRef', 'ref', 'children'].includes(key))

/** The group that the draggable components share. */
export function HandleGroup<Value, Api extends DragApi<Value>>(all: HandleProps<Api> & { api: Api }) {
  const { api, apiRef, ref, children } = all
  const { dragging, hovered, focused, selected } = api
  const props: Omit<HandleProps<Api>, 'children'> = useGuarded(
    Object.fromEntries(
      Object.keys(all)
        .filter(isForGroup)
        .map((key) => [key, all[key as keyof typeof all]]),
    ),
    ['rotation', 'quaternion', 'scale'],
  )
  /** With no handler from the app, the kit's own is passed on as it is, so fiber has nothing to update. */
  function both(name: keyof DragHandlers) {
    const [own, given] = [api.handlers[name], props[name]]
    if (typeof given !== 'function') return own
    return (event: ThreeEvent<PointerEvent>) => {
      own(event)
      given(event)
    }
  }
  useImperativeHandle(apiRef, () => api, [api])
  return (
    <group
      {...props}
      ref={useMergedRef<Group>(api.ref, ref)}
      onPointerDown={both('onPointerDown')}
      onPointerMove={both('onPointerMove')}
      onPointerUp={both('onPointerUp')}
      onPointerOut={both('onPointerOut')}
    >
      {typeof children === 'function' ? children({ dragging, hovered, focused, selected }) : children}
    </group>
  )
}
