'use client'
import { useStore } from '@react-three/fiber'
import { useImperativeHandle, useInsertionEffect, useLayoutEffect, useState, type ReactNode, type Ref } from 'react'
import { DragGroupController, type DragGroupApi } from '../dom/group/DragGroupController.js'
import type { DragGroupOptions } from '../dom/group/options.js'
import { canvasViewOf, useElements } from './fiber.js'
import { GroupContext } from './groupContext.js'

export interface DragGroupProps<Value = unknown> extends DragGroupOptions<Value> {
  /** The handles among them that have an `itemId`, at any depth, are the group's items. */
  children?: ReactNode
  /** Gets `move` and `turn`, which act on the selection, and `distances`, `settle` and `focus`. */
  apiRef?: Ref<DragGroupApi>
}

/** Makes handles into items that are selected and moved together, and that block and snap to each other. It adds no object. */
export function DragGroup<Value = unknown>({ children, apiRef, ...options }: DragGroupProps<Value>) {
  const store = useStore()
  const [element, viewport] = useElements()
  const [controller] = useState(() => new DragGroupController())
  useLayoutEffect(() => controller.setOptions(options))
  useLayoutEffect(() => {
    if (element && viewport) controller.connect(canvasViewOf(store.getState, element, viewport))
    return () => controller.disconnect()
  }, [controller, store, element, viewport])
  useImperativeHandle(apiRef, () => controller.api, [controller])
  return (
    <>
      <BeforeSiblings effect={() => controller.setCallbacks(options)} />
      <GroupContext value={controller}>{children}</GroupContext>
    </>
  )
}

/** React runs a parent's effects after its children's, but this one before any effect or unmount in a later sibling. */
function BeforeSiblings({ effect }: { effect: () => void }) {
  useInsertionEffect(effect)
  return null
}
