import { EventDispatcher, type Object3D, type Vector2 } from 'three'
import type { Constraint } from '../drag/constraint.js'
import { DragValue } from '../drag/DragValue.js'
import { runModifiers } from '../drag/editModifiers.js'
import type { Modifier } from '../drag/modifier.js'
import type { ScreenView } from '../screen/ScreenView.js'
import type { ItemGroup } from '../group/ItemGroup.js'
import { constraintOf, editOf, NO_AMOUNT, type Amount } from './constraints.js'
import { detailOf, type GizmoDetail } from './detail.js'
import type { Edit, GizmoFrame } from './edit.js'
import { figureOf, markOf } from './figures.js'
import { GroupAttachment } from './GroupAttachment.js'
import { grabPart, type PartGrab } from './grabPart.js'
import { GizmoLayout } from './GizmoLayout.js'
import type { GizmoSettings, GizmoValues } from './options.js'
import { listParts, type Part } from './parts.js'
import type { Attachment, AttachmentMove } from './attachment.js'
import { TransformAttachment } from './TransformAttachment.js'
import { readValue, type GizmoValue } from './value.js'

/** What a gizmo needs of the grip that takes its input. */
export interface GizmoGrip {
  /** How the canvas shows the world. */
  view(): ScreenView | undefined
  /** Calls the gesture off, as Escape would. */
  cancel(): void
}

/** A gesture that is under way. */
export interface HeldPart extends PartGrab {
  /** What has come of it so far. */
  made: Edit
  move: AttachmentMove
}

const areSame = (a: unknown[], b: unknown[]) => a.length === b.length && a.every((each, i) => each === b[i])

/** A gizmo without its page: what it acts on, the part that is held, and the transforms that come of that. */
export class Gizmo extends EventDispatcher<{
  /** There is something new to draw. */
  change: object
}> {
  /** The grip's value. It counts from the start of a gesture, so between gestures there is none. */
  readonly amount = new DragValue<Amount>()
  grip?: GizmoGrip
  parts: Part[] = []
  held?: HeldPart
  /** Whether it had something to act on, when it last looked. */
  isAttached = false
  readonly #transforms = new DragValue<GizmoValue[]>()
  #currentId?: string
  #settings!: GizmoSettings
  #attachment?: Attachment
  #isList = false
  /** The members when the last gesture began, and what it did. */
  #members: unknown[] = []
  #detail!: GizmoDetail

  /** The constraint of whichever part is held. A key takes hold of the current part, and the focus ring goes round that. */
  readonly constraint: Constraint<Amount> = {
    initial: NO_AMOUNT,
    drag: (pointer, grab) => this.#heldConstraint()?.drag(pointer, grab),

    pose: (amount) => {
      if (this.held && this.amount.gesture?.input === 'pointer') return this.#heldConstraint()!.pose(amount)
      const layout = this.layout()
      const mark = layout?.across(markOf(figureOf(this.current, this.parts, layout)!)).add(layout.frame.centre)
      return { position: mark ?? [0, 0, 0] }
    },

    step: (amount, key) => {
      if (!this.held) this.take(this.current)
      return this.#heldConstraint()?.step(amount, key)
    },
  }

  /** `home` gives the gizmo's parent. */
  constructor(private readonly home: () => Object3D | null | undefined) {
    super()
    this.amount.setOptions({
      limit: () => NO_AMOUNT,
      onDragStart: () => this.#transforms.startDragging(),
      onGestureEnd: ({ cancelled }) => this.#release(cancelled),
    })
  }

  /** Replaces all the options. With a `group` it acts on that one's selection. A gesture goes on unless its objects change. */
  setOptions(settings: GizmoSettings, group?: ItemGroup): void {
    const own = new TransformAttachment(settings, this.home)
    const attachment = group ? new GroupAttachment(group, settings.space) : own
    // This comes first, since the old callbacks are the ones that know what was being moved.
    this.#checkMembers(attachment)
    this.#settings = settings
    this.#attachment = attachment
    this.#isList = own.isList
    this.parts = listParts({ ...settings, scale: group ? '' : settings.scale }, settings.scaleFrom === 'opposite')

    const copy = (values: GizmoValue[]) => this.forApp(values)
    this.#transforms.setOptions({
      ...settings,
      value: own.values,
      limit: () => attachment.read(),
      onChange: (values) => settings.onChange?.(copy(values), { ...this.#detail }),
      onChangeEnd: (values, start) => settings.onChangeEnd?.(copy(values), { ...this.#detail }, copy(start)),
    })
  }

  /** The transforms that show now. */
  get values(): GizmoValue[] {
    return this.#transforms.shown ?? []
  }

  /** Where it stands, if it has a part, and something to act on. */
  get frame(): GizmoFrame | undefined {
    return this.parts.length ? this.#attachment!.frame(this.values) : undefined
  }

  /** The part that the keys move: the one that was last pressed or turned to, or else the first. */
  get current(): Part {
    return this.parts.find(({ id }) => id === this.#currentId) ?? this.parts[0]
  }

  /** A copy of some transforms, as a list if the app gave one. */
  forApp(values: GizmoValue[]): GizmoValues {
    return structuredClone(this.#isList ? values : values[0])
  }

  /** Looks at its objects again, since they can change without telling the gizmo. */
  follow(): void {
    this.#checkMembers()
    const wasAttached = this.isAttached
    this.isAttached = !!this.frame
    if (this.isAttached !== wasAttached) this.dispatchEvent({ type: 'change' })
  }

  turnTo(part: Part): void {
    this.#currentId = part.id
    this.dispatchEvent({ type: 'change' })
  }

  /** How the canvas shows it, if it does. */
  layout(frame = this.frame): GizmoLayout | undefined {
    return GizmoLayout.of(frame, this.grip?.view(), this.#settings.size)
  }

  /** A gesture on `amount` has begun, at a pixel or by key. */
  take(part: Part, pixel?: Vector2): void {
    const shown = this.layout()
    if (!shown) return this.grip!.cancel()
    const { input } = this.amount.gesture!
    const attachment = this.#attachment!
    const { start } = this.#transforms.begin(input)
    const grab = grabPart(part, this.layout(attachment.frame(start)) ?? shown, pixel)
    const made = editOf(grab, NO_AMOUNT, this.#settings)
    this.#members = attachment.members()
    this.held = { ...grab, made, move: attachment.begin(input, start, grab.layout.frame) }
    this.turnTo(part)
  }

  /**
   * Carries out an amount. It is the grip's modifier rather than its `onChange`, because the app's modifiers need the
   * keys and the guides, and must run again when Shift goes down under a pointer that is still.
   */
  readonly carryOut: Modifier<Amount> = (amount, { keys, guides }) => {
    this.#checkMembers()
    const { held } = this
    if (!held) return amount
    const edit = editOf(held, amount, this.#settings)
    const { made, values } = held.move.to(edit, (asked) => {
      if (!this.#settings.modifiers.length) return asked
      const { start, value: latest } = this.#transforms.gesture!
      const context = {
        keys,
        guides,
        start: this.forApp(start),
        latest: this.forApp(latest),
        detail: detailOf(held, edit),
      }
      const modified = [runModifiers(this.#settings.modifiers, this.forApp(asked), context)].flat()
      return asked.map((_, i) => readValue('The result of modifiers', modified[i]))
    })
    held.made = made
    this.#detail = detailOf(held, made)
    this.dispatchEvent({ type: 'change' })
    this.#transforms.propose(values)
    return amount
  }

  /** Calls off a gesture whose objects have changed or left the scene. */
  #checkMembers(attachment = this.#attachment): void {
    if (this.held && !areSame(this.#members, attachment!.members())) this.grip!.cancel()
  }

  #heldConstraint(): Constraint<Amount> | undefined {
    return this.held && constraintOf(this.held, this.#settings.step)
  }

  #release(cancelled: boolean): void {
    const { held } = this
    if (!held) return
    this.held = undefined
    if (cancelled) this.#detail = detailOf(held, editOf(held, NO_AMOUNT, this.#settings))
    this.dispatchEvent({ type: 'change' })
    try {
      held.move.end(cancelled)
    } finally {
      if (cancelled) this.#transforms.cancel()
      else this.#transforms.end()
    }
  }
}
