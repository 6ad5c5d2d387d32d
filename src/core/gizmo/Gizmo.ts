import { EventDispatcher, type Object3D, type Vector2 } from 'three'
import type { Constraint } from '../drag/constraint.js'
import { DragValue, type DragValueOptions } from '../drag/DragValue.js'
import type { ScreenView } from '../screen/ScreenView.js'
import type { ItemGroup } from '../group/ItemGroup.js'
import { constraintOf, editOf, NO_AMOUNT, type Amount } from './constraints.js'
import { detailOf, type GizmoDetail } from './detail.js'
import type { Edit } from './edit.js'
import { GroupSubject } from './GroupSubject.js'
import { holdPart, type Hold } from './hold.js'
import { Layout } from './Layout.js'
import type { GizmoSettings } from './options.js'
import type { Part } from './parts.js'
import type { Subject, SubjectMove } from './subject.js'
import { TransformSubject } from './TransformSubject.js'
import type { GizmoValue } from './value.js'

type Value = GizmoValue | GizmoValue[]

export interface GizmoCallbacks extends Pick<DragValueOptions<never>, 'onDragStart' | 'onDragEnd' | 'onGestureEnd'> {
  onChange?(value: Value, detail: GizmoDetail): void
  onChangeEnd?(value: Value, detail: GizmoDetail, startValue: Value): void
}

/** What a screen reader says for a value, and for the grip that has the keys. */
export type GizmoValueText<Shown = Value> = (value: Shown, grip: Omit<GizmoDetail, 'amount'>) => string

export interface GizmoHost {
  /** The gizmo's parent. */
  home(): Object3D | null | undefined
}

/** A gesture that is under way. */
export interface Held extends Hold {
  /** What has come of it so far. */
  made: Edit
  move: SubjectMove
  cancel(): void
}

const areSame = (a: unknown[], b: unknown[]) => a.length === b.length && a.every((each, i) => each === b[i])

/** A gizmo without its page: what it acts on, the part that is held, and the transforms that come of that. */
export class Gizmo extends EventDispatcher<{
  /** There is something new to draw. */
  change: object
}> {
  /** What the grips share. It counts from the start of a gesture, so between gestures there is none. */
  readonly amount = new DragValue<Amount>()
  held?: Held
  /** Whether it had something to act on, when it last looked. */
  isAttached = false
  readonly #transforms = new DragValue<GizmoValue[]>()
  #currentId?: string
  #settings!: GizmoSettings
  #subject?: Subject
  #isList = false
  /** The members when the last gesture began, and what it did. */
  #members: unknown[] = []
  #detail!: GizmoDetail

  /** For all the grips: it is the constraint of whichever part is held. */
  readonly constraint: Constraint<Amount> = {
    initial: NO_AMOUNT,
    pose: (amount) => this.#heldConstraint()?.pose(amount) ?? { position: [0, 0, 0] },
    drag: (pointer, grab) => this.#heldConstraint()?.drag(pointer, grab),
    step: (amount, key) => this.#heldConstraint()?.step(amount, key),
  }

  constructor(private readonly host: GizmoHost) {
    super()
    this.amount.setOptions({
      limit: () => NO_AMOUNT,
      onChange: (amount) => this.#apply(amount),
      onDragStart: () => this.#transforms.startDragging(),
      onGestureEnd: ({ cancelled }) => this.#release(cancelled),
    })
  }

  /** Replaces all the options. With a `group` it acts on that one's selection. A gesture goes on unless its subject changes. */
  setOptions(settings: GizmoSettings, callbacks: GizmoCallbacks, group?: ItemGroup): void {
    const own = new TransformSubject(settings, () => this.host.home())
    const subject = group ? new GroupSubject(group, settings.space) : own
    // This comes first, since the old callbacks are the ones that know what was being moved.
    this.#checkMembers(subject)
    this.#settings = settings
    this.#subject = subject
    this.#isList = own.isList

    const copy = (values: GizmoValue[]) => this.forApp(values)
    this.#transforms.setOptions({
      ...callbacks,
      value: own.values,
      limit: () => subject.read(),
      onChange: (values) => callbacks.onChange?.(copy(values), { ...this.#detail }),
      onChangeEnd: (values, start) => callbacks.onChangeEnd?.(copy(values), { ...this.#detail }, copy(start)),
    })
  }

  /** The transforms that show now. */
  get values(): GizmoValue[] {
    return this.#transforms.shown ?? []
  }

  /** A copy of some transforms, as a list if the app gave one. */
  forApp(values: GizmoValue[]): Value {
    return structuredClone(this.#isList ? values : values[0])
  }

  /** Looks at its subject again, which may have changed with no word to the gizmo. */
  follow(): void {
    this.#checkMembers()
    const wasAttached = this.isAttached
    this.isAttached = !!this.#subject?.frame(this.values)
    if (this.isAttached !== wasAttached) this.dispatchEvent({ type: 'change' })
  }

  /** Which of some parts the keys move: the one that was last pressed or turned to, or else the first. */
  currentOf(parts: readonly Part[]): Part {
    return parts.find(({ id }) => id === this.#currentId) ?? parts[0]
  }

  turnTo(part: Part): void {
    this.#currentId = part.id
    this.dispatchEvent({ type: 'change' })
  }

  /** How a view of the world shows it, if it does. */
  layoutIn(view: ScreenView | undefined, values = this.values): Layout | undefined {
    const frame = this.#subject?.frame(values)
    return frame && view?.usable && view.isAhead(frame.centre)
      ? new Layout(frame, view, this.#settings.size)
      : undefined
  }

  /** A gesture on `amount` has begun, at a pixel or by key. `cancel` must call it off, as Escape would. */
  take(part: Part, view: ScreenView, pixel: Vector2 | undefined, cancel: () => void): void {
    if (!this.layoutIn(view)) return cancel()
    const { input } = this.amount.gesture!
    const start = this.#transforms.begin(input).value
    const hold = holdPart(part, this.layoutIn(view, start) ?? this.layoutIn(view)!, pixel)
    const subject = this.#subject!
    const made = editOf(hold, NO_AMOUNT, this.#settings)
    this.#members = subject.members()
    this.held = { ...hold, made, cancel, move: subject.begin(input, start, hold.layout.frame) }
    this.turnTo(part)
  }

  /** Calls off a gesture whose objects have changed or left the scene. */
  #checkMembers(subject = this.#subject): void {
    if (!subject || areSame(this.#members, subject.members())) return
    this.#members = subject.members()
    this.held?.cancel()
  }

  #heldConstraint(): Constraint<Amount> | undefined {
    return this.held && constraintOf(this.held, this.#settings.step)
  }

  #apply(amount: Amount): void {
    this.#checkMembers()
    const { held } = this
    if (!held) return
    const { made, values } = held.move.to(editOf(held, amount, this.#settings))
    held.made = made
    this.#detail = detailOf(held, made)
    this.dispatchEvent({ type: 'change' })
    this.#transforms.propose(values)
  }

  #release(cancelled: boolean): void {
    const { held } = this
    if (!held) return
    this.held = undefined
    this.dispatchEvent({ type: 'change' })
    try {
      held.move.end(cancelled)
    } finally {
      if (cancelled) this.#transforms.cancel()
      else this.#transforms.end()
    }
  }
}
