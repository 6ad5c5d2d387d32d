import { Quaternion, type Object3D, type Vector2 } from 'three'
import type { Constraint } from '../drag/constraint.js'
import { DragValue } from '../drag/DragValue.js'
import type { Modifier } from '../drag/modifier.js'
import type { ScreenView } from '../screen/ScreenView.js'
import type { ItemGroup } from '../group/ItemGroup.js'
import { detailOf } from './detail.js'
import type { Edit, GizmoFrame } from './edit.js'
import { figureOf, markOf } from './figures.js'
import { GroupAttachment } from './GroupAttachment.js'
import { grabPart, type PartGrab } from './grabPart.js'
import { GizmoLayout } from './GizmoLayout.js'
import type { GizmoModifier, GizmoSettings, GizmoValues } from './options.js'
import { motionOf, type Motion } from './motions.js'
import { ObjectWatch } from './ObjectWatch.js'
import type { Part } from './parts.js'
import type { Attachment, AttachmentMove } from './attachment.js'
import { TransformAttachment } from './TransformAttachment.js'
import { readValue, type GizmoValue } from './value.js'

/** What a gizmo needs of the grip that takes its input. */
export interface GizmoGrip {
  /** How the canvas shows the world. */
  view(): ScreenView | undefined
  /** Calls the gesture off, as Escape would. */
  cancel(): void
  /** Brings what a screen reader says up to date. */
  refresh(): void
}

/** A gesture that is under way. */
export interface HeldPart extends PartGrab {
  motion: Motion
  /** What has come of it so far. */
  made: Edit
  move: AttachmentMove
  members: unknown[]
}

const areSame = (a: unknown[], b: unknown[]) => a.length === b.length && a.every((each, i) => each === b[i])

/** A gizmo without its page: what it acts on, the part that is held, and the transforms that come of that. */
export class Gizmo {
  readonly value = new DragValue<GizmoValue[]>()
  grip?: GizmoGrip
  parts: Part[] = []
  held?: HeldPart
  #currentId?: string
  #settings!: GizmoSettings
  #attachment?: Attachment
  /** What the options name, which is nothing if it acts on a selection. */
  #own?: TransformAttachment
  readonly #watch = new ObjectWatch()
  #watched?: { frame?: GizmoFrame; version?: number }

  /** A key takes hold of the current part. */
  readonly constraint: Constraint<GizmoValue[]> = {
    initial: [],
    pose: () => this.#pose(),
    drag: (pointer, grab) => this.#valuesAfter(this.held?.motion.drag(pointer, grab)),
    step: (_, key) => {
      if (!this.held) this.take(this.current)
      return this.#valuesAfter(this.held?.motion.step(key))
    },
  }

  /** `home` gives the gizmo's parent, and `redraw` is called when there is something new to draw. */
  constructor(private readonly host: { home: () => Object3D | null | undefined; redraw: () => void }) {}

  /** Replaces all the options. With a `group` it acts on that one's selection. A gesture goes on unless its objects change. */
  setOptions(settings: GizmoSettings, group?: ItemGroup): void {
    const own = new TransformAttachment(settings, this.host.home)
    const attachment = group ? new GroupAttachment(group, settings) : own
    // This comes first, since the old callbacks are the ones that know what was being moved.
    this.#checkMembers(attachment)
    this.#settings = settings
    this.#attachment = attachment
    this.#own = own
    this.#watched = undefined
    this.parts = attachment.parts()

    this.value.setOptions({
      value: own.values,
      limit: () => attachment.read(),
      onChange: (values) => {
        const held = this.held!
        const isBack = values === this.value.gesture!.start
        held.move.write?.(values)
        settings.onChange?.(this.forApp(values), detailOf(held, isBack ? held.motion.none : held.made))
      },
      onChangeEnd: (values, start) =>
        settings.onChangeEnd?.(this.forApp(values), detailOf(this.held!, this.held!.made), this.forApp(start)),
      onDragStart: settings.onDragStart,
      onDragEnd: (end) => this.#release(end, settings.onDragEnd),
      onGestureEnd: (end) => this.#release(end, settings.onGestureEnd),
    })
  }

  /** One of the app's modifiers as the grip's. The app gets copies, and a list only if it gave one. */
  adapt(modifier: GizmoModifier<GizmoValues>): Modifier<GizmoValue[]> {
    return (values, { keys, guides, ...context }) => {
      const [value, start, latest] = [values, context.start, context.latest].map((each) => this.forApp(each))
      const fromApp = (name: string, given: GizmoValues) => {
        const list = [given].flat()
        return values.map((_, i) => readValue(name, list[i]))
      }
      const boxOf = (given: GizmoValues) => this.#own!.boxOf(fromApp('the value for boxOf', given))
      const detail = detailOf(this.held!, this.held!.made)
      const result = modifier(value, { start, latest, keys, guides, detail, boxOf })
      return result && fromApp('a result of modifiers', result)
    }
  }

  /** The transforms that show now. */
  get values(): GizmoValue[] {
    return this.value.shown ?? []
  }

  /** Where it stands, if it has a part, and something to act on. */
  get frame(): GizmoFrame | undefined {
    return this.parts.length ? this.#attachment!.frame(this.values) : undefined
  }

  /** The part that the keys move: the one that was last pressed or reached by key, or else the first. */
  get current(): Part {
    return this.parts.find(({ id }) => id === this.#currentId) ?? this.parts[0]
  }

  /** A copy of some transforms, as a list if the app gave one. */
  forApp(values: GizmoValue[]): GizmoValues {
    return structuredClone(this.#own?.isList ? values : values[0])
  }

  /** Looks at its objects again, since they can change without telling the gizmo. It is false if there are none. */
  follow(): boolean {
    if (!this.#attachment) return false
    this.#checkMembers()
    return !!this.watchFrame()
  }

  /** The frame, for each picture. It is worked out again only when the options or the objects have changed. */
  watchFrame(): GizmoFrame | undefined {
    const hasChanged = this.#watch.hasChanged(this.#attachment!.watched(), this.#settings.anchor === 'center')
    const { version } = this.#attachment!
    if (hasChanged || !this.#watched || this.#watched.version !== version) {
      if (version !== undefined) this.parts = this.#attachment!.parts()
      this.#watched = { frame: this.frame, version }
      this.grip?.refresh()
    }
    return this.#watched.frame
  }

  setCurrent(part: Part): void {
    this.#currentId = part.id
    this.host.redraw()
  }

  /** How the canvas shows it, if it does. */
  layout(frame = this.frame): GizmoLayout | undefined {
    return GizmoLayout.of(frame, this.grip?.view(), this.#settings.size)
  }

  /** A gesture on `value` has begun, at a pixel or by key. */
  take(part: Part, pixel?: Vector2): void {
    const { input, start } = this.value.gesture!
    const attachment = this.#attachment!
    const layout = this.layout(attachment.frame(start))
    if (!layout) return this.grip!.cancel()
    const grab = grabPart(part, layout, pixel)
    const motion = motionOf(grab, () => this.#settings)
    const move = attachment.begin(input, start, layout.frame)
    this.held = { ...grab, motion, move, made: motion.none, members: attachment.members() }
    this.setCurrent(part)
  }

  /** Where a drag has taken the gizmo. Otherwise it is where the current part is, which the focus ring goes round. */
  #pose(): ReturnType<Constraint<never>['pose']> {
    if (this.held && this.value.gesture?.input === 'pointer') {
      const { made, layout } = this.held
      const position = layout.frame.centre.clone()
      if (made.mode === 'rotate')
        return { position, quaternion: new Quaternion().setFromAxisAngle(made.axis, made.angle) }
      return { position: made.mode === 'translate' ? position.add(made.offset) : position }
    }
    const layout = this.layout()
    const mark = layout?.across(markOf(figureOf(this.current, this.parts, layout)!)).add(layout.frame.centre)
    return { position: mark ?? [0, 0, 0] }
  }

  /** There are none for a group's selection, which the group moves and reports. */
  #valuesAfter(edit?: Edit): GizmoValue[] | undefined {
    this.#checkMembers()
    const { held } = this
    if (!held || !edit) return undefined
    const { made, values } = held.move.to(edit)
    held.made = made
    this.host.redraw()
    return values && edit === held.motion.none ? this.value.gesture!.start : values
  }

  /** Calls off a gesture whose objects have changed or left the scene. */
  #checkMembers(attachment = this.#attachment): void {
    if (this.held && this.value.gesture && !areSame(this.held.members, attachment!.members())) this.grip!.cancel()
  }

  /** A group commits here, so this comes before the app hears that the gesture is over. */
  #release(end: { cancelled: boolean }, tellApp: GizmoSettings['onDragEnd']): void {
    const { held } = this
    this.held = undefined
    this.host.redraw()
    try {
      held?.move.end?.(end.cancelled)
    } finally {
      tellApp?.(end)
    }
  }
}
