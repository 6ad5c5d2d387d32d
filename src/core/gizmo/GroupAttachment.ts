import { Vector3 } from 'three'
import type { Gesture } from '../drag/DragValue.js'
import { parentMatrix } from '../drag/parentMatrix.js'
import { poseMatrix, posePosition } from '../drag/poseMatrix.js'
import type { GroupItem } from '../group/Follower.js'
import type { ItemGroup } from '../group/ItemGroup.js'
import { frameOf, type Edit, type GizmoFrame } from './edit.js'
import { anchorOf, place } from './objectTransform.js'
import type { GizmoSettings } from './options.js'
import { cubeOf, listParts, type Part } from './parts.js'
import type { Attachment, AttachmentMove } from './attachment.js'
import { valueOf, type GizmoValue } from './value.js'

/** Whether an item's constraint takes a small turn about any axis, if there were room. */
function canTurn({ drag: { constraint, value } }: GroupItem): boolean {
  const position = posePosition(constraint!, value.latest)
  const axes = [1, 2, 0].map((index) => new Vector3().setComponent(index, 1))
  return axes.some((axis) => constraint!.moveTo!(value.latest, position, { axis, angle: 0.01 }) !== undefined)
}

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

  get version(): number {
    return this.group.version
  }

  /**
   * Items do not scale, but one that is selected alone has a cube on each side that it lets be pulled. There are no rings
   * if any item refuses to turn, as one on a wall does.
   */
  parts(): Part[] {
    const cubes = this.#sides().map(({ part }) => part)
    const rotate = this.group.movable().every(canTurn) ? this.settings.rotate : ''
    return [...listParts({ ...this.settings, rotate, scale: '' }, false), ...cubes]
  }

  #sides() {
    const [item, another] = this.group.movable()
    const resize = another ? undefined : item?.drag.constraint!.resize
    if (!resize) return []
    const { object, drag } = item
    const toWorld = parentMatrix(object).multiply(poseMatrix(drag.constraint!, drag.value.latest))
    return resize.sidesOf(drag.value.latest, object).flatMap(({ outwards, point, length }) => {
      const axis = [...outwards].findIndex((component) => Math.abs(component) > 0.999)
      if (axis < 0 || !length) return []
      const scale = new Vector3().setFromMatrixColumn(toWorld, axis).length()
      const side = { point: point.applyMatrix4(toWorld), length: length * scale }
      const part = { ...cubeOf(axis, Math.sign(outwards.getComponent(axis))), side }
      return this.settings.scale.includes(part.axes) ? { part, outwards, length } : []
    })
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
    const sides = this.#sides()
    const pull = (edit: Edit & { mode: 'scale' }): Edit => {
      const isPulled = ({ part }: { part: Part }) => part.axis === edit.axis && part.sign === -edit.from!
      const { outwards, length } = sides.find(isPulled)!
      move.pull(outwards, (edit.factor - 1) * length)
      return { ...edit, factor: (this.#sides().find(isPulled)?.length ?? length) / length }
    }
    return {
      to(edit) {
        if (edit.mode === 'scale') return { made: pull(edit) }
        if (edit.mode === 'translate') return { made: { ...edit, offset: move.to(edit).offset } }
        return { made: { ...edit, angle: move.to({ turn: { ...edit, pivot: centre } }).angle } }
      },
      end: (cancelled) => (cancelled ? move.cancel() : move.end()),
    }
  }
}
