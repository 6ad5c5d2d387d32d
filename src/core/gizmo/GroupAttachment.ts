import type { Gesture } from '../drag/DragValue.js'
import type { ItemGroup } from '../group/ItemGroup.js'
import { frameOf, type GizmoFrame } from './edit.js'
import { anchorOf, place } from './objectTransform.js'
import type { GizmoSettings } from './options.js'
import type { Attachment, AttachmentMove } from './attachment.js'
import { valueOf, type GizmoValue } from './value.js'

/** A group's selection. Each item moves through its own constraint, and the group tells the app. */
export class GroupAttachment implements Attachment {
  constructor(
    private readonly group: ItemGroup,
    private readonly settings: GizmoSettings,
  ) {}

  members(): unknown[] {
    return this.group.movable()
  }

  watched() {
    const { items, selected } = this.group
    return [...items].filter(({ id, enabled }) => enabled && selected.has(id)).map(({ object }) => object)
  }

  read(): GizmoValue[] {
    return this.group.movable().map(({ object }) => valueOf(object))
  }

  frame(): GizmoFrame | undefined {
    const placements = this.group
      .movable()
      .flatMap(({ object }) => place(valueOf(object), object.parent, undefined, anchorOf(this.settings, object)) ?? [])
    return placements.length ? frameOf(placements, this.settings.space) : undefined
  }

  begin(input: Gesture<unknown>['input'], _: unknown, { centre }: GizmoFrame): AttachmentMove {
    const move = this.group.beginMove(input)
    return {
      to(edit) {
        if (edit.mode === 'scale') return { made: edit }
        if (edit.mode === 'translate') return { made: { ...edit, offset: move.to(edit).offset } }
        return { made: { ...edit, angle: move.to({ turn: { ...edit, pivot: centre } }).angle } }
      },
      end: (cancelled) => (cancelled ? move.cancel() : move.end()),
    }
  }
}
