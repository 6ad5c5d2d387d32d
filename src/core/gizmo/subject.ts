import type { Gesture } from '../drag/DragValue.js'
import type { Edit, Frame } from './edit.js'
import type { GizmoValue } from './value.js'

/** One gesture on a subject. */
export interface SubjectMove {
  /** Carries out an edit, counted from the start. It returns as much of it as was possible, and any values to propose. */
  to(edit: Edit): { made: Edit; values?: GizmoValue[] }
  end(cancelled: boolean): void
}

/** What a gizmo acts on: objects, the app's values, or a group's selection. */
export interface Subject {
  /** Tells what is selected. If any of them changes during a gesture, it is cancelled. */
  members(): unknown[]
  /** The transforms as they are now. */
  read(): GizmoValue[]
  /** There is no frame while there is nothing to act on. */
  frame(values: GizmoValue[]): Frame | undefined
  begin(input: Gesture<unknown>['input'], start: GizmoValue[], frame: Frame): SubjectMove
}
