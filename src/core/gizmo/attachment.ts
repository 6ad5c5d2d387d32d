import type { Object3D } from 'three'
import type { Gesture } from '../drag/DragValue.js'
import type { Edit, GizmoFrame } from './edit.js'
import type { Part } from './parts.js'
import type { GizmoValue } from './value.js'

/** One gesture on an attachment. */
export interface AttachmentMove {
  /** Takes an edit, counted from the start. It returns as much of it as is possible, and any values to propose. */
  to(edit: Edit): { made: Edit; values?: GizmoValue[] }
  /** Gives the objects some values that have been proposed. */
  write?(values: GizmoValue[]): void
  end?(cancelled: boolean): void
}

/** What a gizmo acts on: objects, the app's values, or a group's selection. */
export interface Attachment {
  /** The things that are selected. If any of them changes during a gesture, it is cancelled. */
  members(): unknown[]
  /** The objects that the frame depends on. This is asked on every frame, so it must be cheap. */
  watched(): (Object3D | null | undefined)[]
  /** It changes when an item of a group does in a way that its object does not show. */
  readonly version?: number
  /** The grips to offer. */
  parts(): Part[]
  /** The transforms as they are now. */
  read(): GizmoValue[]
  /** There is no frame while there is nothing to act on. */
  frame(values: GizmoValue[]): GizmoFrame | undefined
  begin(input: Gesture<unknown>['input'], start: GizmoValue[], frame: GizmoFrame): AttachmentMove
}
