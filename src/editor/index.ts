// This comes first because it imports three: plain Node fails if fiber is loaded before three.
export { keepPlace, toPath, type PathShape } from './path/shape.js'

export type { PathEdit, PathEditorApi, PathModifier } from './path/Editing.js'
export { PathEditor } from './path/PathEditor.js'
export type { PathEditorProps } from './path/props.js'
export { Guides } from './Guides.js'

export type { GizmoDetail } from '../core/gizmo/detail.js'
export type { GizmoModifier } from '../core/gizmo/options.js'
export type { GizmoValue } from '../core/gizmo/value.js'
export type { TransformGizmoProps } from './gizmo/props.js'
export { TransformGizmo } from './gizmo/TransformGizmo.js'
