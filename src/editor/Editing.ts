import type { Vector3 } from 'three'
import { DragValue } from '../core/drag/DragValue.js'
import { placeNewPoint, type Placing } from './placing.js'
import { pointAfter, type PathShape } from './shape.js'

/** What an edit did. `index` is the point that was moved, inserted or deleted. */
export type PathEdit = { type: 'move' | 'insert' | 'delete'; index: number } | { type: 'closed' | 'smooth' }

export interface EditCallbacks<Shape = PathShape> {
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

/** The selection, and the edits that are no drags. It knows nothing of pointers or drawing. */
export class Editing implements PathEditorApi {
  /** The grips of the points and of the arrow share it. */
  readonly value = new DragValue<PathShape>()
  #callbacks!: EditCallbacks
  #placing!: Placing
  #selected = 0
  /** The edit that is being proposed, if it is no move; and the one that the gesture opened with. */
  #edit?: PathEdit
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
  follow(value: PathShape, callbacks: EditCallbacks, placing: Placing): void {
    this.#callbacks = callbacks
    this.#placing = placing
    this.value.setOptions({
      value,
      onChange: (shape) => {
        const edit = this.#edit ?? { type: 'move', index: this.selected }
        this.#opening ??= edit
        callbacks.onChange(shape, shape === this.value.gesture?.start ? this.#opening : edit)
      },
      onChangeEnd: (shape, start) => callbacks.onChangeEnd?.(shape, this.#opening!, start),
      onGestureEnd: () => (this.#opening = undefined),
    })
  }

  select = (index: number): void => {
    if (!this.value.gesture) this.turnTo(index)
  }

  /** Selects a point as part of a gesture. */
  turnTo(index: number): void {
    const count = this.shape.points.length
    const next = ((index % count) + count) % count
    if (!Number.isInteger(next) || next === this.#selected) return
    this.#selected = next
    this.redraw()
    this.#callbacks.onSelect?.(next)
  }

  insert = (): void => {
    const { shape, selected } = this
    this.command(() => this.insertAt(Math.min(selected + 1, shape.points.length), pointAfter(shape, selected)))
  }

  remove = (): void => {
    const { shape, selected: index } = this
    if (shape.points.length <= 2) return
    this.command(() => {
      this.#propose({ points: shape.points.toSpliced(index, 1) }, { type: 'delete', index })
      this.turnTo(this.selected)
    })
  }

  toggleClosed = (): void => this.command(() => this.#propose({ closed: !this.shape.closed }, { type: 'closed' }))

  toggleSmooth = (): void => this.command(() => this.#propose({ smooth: !this.shape.smooth }, { type: 'smooth' }))

  /** Inserts a point as part of a gesture, as near to a place as the surface and the grid allow. */
  insertAt(index: number, near: Vector3): void {
    const { points } = this.shape
    const point = placeNewPoint(near, points, this.#placing)
    this.#propose({ points: points.toSpliced(index, 0, point) }, { type: 'insert', index })
    this.turnTo(index)
  }

  /** Makes a whole gesture of an edit, unless one is under way. */
  command(edit: () => void): void {
    if (this.value.gesture) return
    this.value.begin('command')
    edit()
    this.value.end()
    // If the app turns the edit down, no render of its own comes to say so.
    this.redraw()
  }

  #propose(change: Partial<PathShape>, edit: PathEdit): void {
    this.#edit = edit
    this.value.propose({ ...this.shape, ...change })
    this.#edit = undefined
  }
}
