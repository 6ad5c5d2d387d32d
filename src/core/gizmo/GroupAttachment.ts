import type { Gesture } from '../drag/DragValue.js'
import type { ItemGroup } from '../group/ItemGroup.js'
import { frameOf, type GizmoFrame, type GizmoSpace } from './edit.js'
import { place } from './objectTransform.js'
import type { Attachment, AttachmentMove } from './attachment.js'
import { valueOf, type GizmoValue } from './value.js'

/** A group's selection. Each item moves through its own constraint, and the group tells the app. */
export class GroupAttachment implements Attachment {
  constructor(
    private readonly group: ItemGroup,
    private readonly space: GizmoSpace,
  ) {}

  members(): unknown[] {
    return this.group.movable()
  }

  read(): GizmoValue[] {
    return this.group.movable().map(({ object }) => valueOf(object))
  }

  frame(): GizmoFrame | undefined {
    const placements = this.group.movable().flatMap(({ object }) => place(valueOf(object), object.parent) ?? [])
    return placements.length ? frameOf(placements, this.space) : undefined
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
