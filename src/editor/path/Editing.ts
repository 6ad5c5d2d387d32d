import type { Vector3 } from 'three'
import { hasNonFinite } from '../../core/data.js'
import { noKeys } from '../../core/drag/Drag.js'
import { DragValue } from '../../core/drag/DragValue.js'
import type { EditContext } from '../../core/drag/modifier.js'
import { placeNewPoint, type Placing } from './placing.js'
import { pointAfter, type PathShape } from './shape.js'

/** What an edit did. `index` is the point that was moved, inserted or deleted. */
export type PathEdit = { type: 'move' | 'insert' | 'delete'; index: number } | { type: 'closed' | 'smooth' }

/** Changes the shape that an edit asks for, before any callback. `undefined` refuses the edit. */
export type PathModifier<Shape = PathShape> = (
  value: Shape,
  context: EditContext<Shape> & { edit: PathEdit },
) => Shape | undefined

export interface EditCallbacks<Shape = PathShape> {
  /** Functions `(value, context) => value` that round, cap or refuse any edit, in order. */
  modifiers?: readonly PathModifier<Shape>[]
  /** Each change. A cancelled drag ends with the shape that it started from. */
  onChange: (value: Shape, edit: PathEdit) => void
  /** Once for each edit: one undo entry. */
  onChangeEnd?: (value: Shape, edit: PathEdit, startValue: Shape) => void
  /** Another point was selected. */
  onSelect?: (index: number) => void
}

/** The commands behind the toolbar. They act on the selected point. */
export interface PathEditorApi {
  /** Negative indices count from the end, and large ones wrap. */
  select: (index: number) => void
  /** Adds a point after the selected one: half-way to the next, or beyond the end. */
  insert: () => void
  /** A path keeps at least two points. */
  remove: () => void
  toggleClosed: () => void
  toggleSmooth: () => void
}

type EditSettings = Partial<EditCallbacks> & Placing & { value: PathShape }

/** The selection, and the edits that are no drags. It knows nothing of pointers or drawing. */
export class Editing implements PathEditorApi {
  /** The grips of the points and of the arrow share it. */
  readonly value = new DragValue<PathShape>()
  #settings!: EditSettings
  #selected = 0
  /** The edit that is being proposed, if it is no move. */
  #edit?: PathEdit
  /** The gesture's first edit, which names the whole of it. */
  #opening?: PathEdit

  constructor(private readonly redraw: () => void) {}

  get shape(): PathShape {
    return this.value.latest ?? { points: [] }
  }

  get selected(): number {
    return this.selectedOf(this.shape)
  }

  /** The selection in a shape that may have fewer points, as after an undo. */
  selectedOf({ points }: PathShape): number {
    return Math.max(0, Math.min(this.#selected, points.length - 1))
  }

  /** Takes the props of a render. */
  follow(settings: EditSettings): void {
    this.#settings = settings
    this.value.setOptions({
      value: settings.value,
      onChange: (shape) => {
        const edit = this.#currentEdit
        this.#opening ??= edit
        settings.onChange?.(shape, shape === this.value.gesture?.start ? this.#opening : edit)
      },
      onChangeEnd: (shape, start) => settings.onChangeEnd?.(shape, this.#opening!, start),
      onGestureEnd: () => (this.#opening = undefined),
    })
  }

  /** The grips' one modifier, which runs the app's. */
  readonly modify = (shape: PathShape, { keys, guides }: Pick<EditContext<never>, 'keys' | 'guides'>) => {
    const { start, value: latest } = this.value.gesture!
    const context = { start, latest, keys, guides, edit: this.#currentEdit }
    const modifiers = this.#settings.modifiers ?? []
    return modifiers.reduce<PathShape | undefined>((asked, modifier) => asked && modifier(asked, context), shape)
  }

  select = (index: number): void => {
    if (!this.value.gesture) this.selectInGesture(index)
  }

  selectInGesture(index: number): void {
    const count = this.shape.points.length
    const next = ((index % count) + count) % count
    if (!Number.isInteger(next) || next === this.#selected) return
    this.#selected = next
    this.redraw()
    this.#settings.onSelect?.(next)
  }

  insert = (): void => {
    const { shape, selected } = this
    const { points } = shape
    // At the very edge of a surface there is no room after the point, so the new one goes before it.
    const hasRoom = !selected || placeNewPoint(pointAfter(shape, selected), points[selected], points, this.#settings)
    const after = hasRoom ? selected : selected - 1
    this.command(() => this.insertAt(Math.min(after + 1, points.length), pointAfter(shape, after)))
  }

  remove = (): void => {
    const { shape, selected: index } = this
    if (shape.points.length <= 2) return
    this.command(() => {
      this.#propose({ points: shape.points.toSpliced(index, 1) }, { type: 'delete', index })
      this.selectInGesture(this.selected)
    })
  }

  toggleClosed = (): void => this.command(() => this.#propose({ closed: !this.shape.closed }, { type: 'closed' }))

  toggleSmooth = (): void => this.command(() => this.#propose({ smooth: !this.shape.smooth }, { type: 'smooth' }))

  /** Inserts a point as part of a gesture, as near to a place as the surface and the grid allow. It is false if none is added. */
  insertAt(index: number, near: Vector3): boolean {
    const { points } = this.shape
    const point = placeNewPoint(near, points[index - 1], points, this.#settings)
    if (point) this.#propose({ points: points.toSpliced(index, 0, point) }, { type: 'insert', index })
    const isInserted = this.shape.points.length > points.length
    if (isInserted) this.selectInGesture(index)
    return isInserted
  }

  /** Makes a whole gesture of an edit, unless one is under way. */
  command(edit: () => void): void {
    if (this.value.gesture) return
    this.value.begin('command')
    try {
      edit()
    } finally {
      this.#edit = undefined
      this.value.end()
      // An app that ignores the edit does not render, and only a render drops the proposal.
      this.redraw()
    }
  }

  get #currentEdit(): PathEdit {
    return this.#edit ?? { type: 'move', index: this.selected }
  }

  #propose(change: Partial<PathShape>, edit: PathEdit): void {
    this.#edit = edit
    const shape = this.modify({ ...this.shape, ...change }, { keys: noKeys, guides: [] })
    if (!hasNonFinite(shape?.points)) this.value.propose(shape)
    this.#edit = undefined
  }
}
