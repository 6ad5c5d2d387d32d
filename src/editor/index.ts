// This comes first because it imports three: plain Node fails if fiber is loaded before three.
export { keepPlace, toPath, type PathShape } from './shape.js'

export type { PathEdit, PathEditorApi } from './Editing.js'
export { PathEditor, type PathEditorProps } from './PathEditor.js'
export { Guides, type GuidesProps } from './Guides.js'
