// This comes first because it imports three: plain Node fails if fiber is loaded before three.
export { keepPlace, toPath, type PathShape } from './shape.js'

export type { PathEdit, PathEditorApi } from './Editing.js'
export { PathEditor, type PathEditorProps } from './PathEditor.js'
export { Guides, type GuidesProps } from './Guides.js'

export type { GizmoDetail } from '../core/gizmo/detail.js'
export type { GizmoValue } from '../core/gizmo/value.js'
export type { TransformGizmoProps } from './gizmo/props.js'
export { TransformGizmo } from './gizmo/TransformGizmo.js'
