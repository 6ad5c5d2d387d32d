'use client'
import type { DragOptions } from '../dom/drag/options.js'
import { HandleGroup, type HandleProps } from './HandleGroup.js'
import { useDraggable, type DragApi } from './useDraggable.js'

export interface DraggableProps<Value, Detail = undefined>
  extends DragOptions<Value, Detail>, HandleProps<DragApi<Value>> {}

/** A group that can be dragged within a constraint. The type of its value follows from the constraint. */
export function Draggable<Value, Detail = undefined>(props: DraggableProps<Value, Detail>) {
  return <HandleGroup<Value, DragApi<Value>> {...props} api={useDraggable(props)} />
}
