import { Box3, type Object3D, type Vector3 } from 'three'
import { fail } from '../checks.js'
import { cornersOf } from '../math/cornersOf.js'
import { isWithin } from '../pick/visibility.js'
import { deref, type MaybeRef } from '../ref.js'
import { applyEdit, frameOf, type GizmoFrame } from './edit.js'
import { anchorOf, boxFor, place, readObject, writerFor } from './objectTransform.js'
import type { GizmoSettings } from './options.js'
import type { Placement } from './Placement.js'
import { listParts, type Part } from './parts.js'
import type { Attachment, AttachmentMove } from './attachment.js'
import { readValue, type GizmoInput, type GizmoValue } from './value.js'

const isInScene = (object: Object3D) => isWithin(object, (each) => 'isScene' in each)

/** Objects that the gizmo writes to, or values that it only proposes changes to. */
export class TransformAttachment implements Attachment {
  /** The app's values, if it controls them. */
  readonly values?: GizmoValue[]
  /** Whether the app gives a list, and so gets one. */
  readonly isList: boolean
  readonly #inputs?: GizmoInput[]
  readonly #targets: (MaybeRef<Object3D> | null | undefined)[]

  /** A value that has no object is in the space of `home`. */
  constructor(
    private readonly settings: GizmoSettings,
    private readonly home: () => Object3D | null | undefined,
  ) {
    const { object, value } = settings
    this.#targets = [object ?? []].flat()
    this.isList = Array.isArray(value ?? object)
    this.#inputs = value !== undefined && value !== null ? [value].flat() : undefined
    this.values = this.#inputs?.map((input, i) => readValue(this.isList ? `value[${i}]` : 'value', input))
    if (object && this.values && this.values.length !== this.#targets.length) {
      fail('value and object are lists of different lengths. Give one value for each object.')
    }
  }

  members(): unknown[] {
    const objects = this.#objects().flatMap((object) => [object, object?.parent])
    const ids = this.#inputs?.map(({ id }) => id) ?? []
    return this.#isHidden ? [] : [...objects, ...ids]
  }

  watched() {
    return this.settings.object ? this.#listed() : [this.home()]
  }

  parts(): Part[] {
    return listParts(this.settings, this.settings.scaleFrom === 'opposite')
  }

  read(): GizmoValue[] {
    return this.values ?? this.#listed().map((object) => (object ? readObject(object) : readValue('value', {})))
  }

  frame(values: GizmoValue[]): GizmoFrame | undefined {
    if (this.#isHidden) return undefined
    const objects = this.#objects()
    // An object that is listed twice counts once towards the centre.
    const distinct = new Map([...this.#place(values, objects)].map(([index, each]) => [objects[index] ?? index, each]))
    return distinct.size ? frameOf([...distinct.values()], this.settings.space) : undefined
  }

  begin(_: unknown, start: GizmoValue[], frame: GizmoFrame): AttachmentMove {
    const objects = this.#objects()
    const placed = this.#place(start, objects)
    const indices = [...placed.keys()]
    const writers = this.values ? [] : indices.map((index) => writerFor(objects[index]!))
    let corners: Vector3[] | undefined
    const cornersOnce = () => (corners ??= [...placed].flatMap(([index, each]) => this.#corners(each, objects[index])))

    return {
      to(edit) {
        const values = [...start]
        for (const [i, value] of applyEdit([...placed.values()], frame, edit, cornersOnce).entries())
          values[indices[i]] = value
        return { made: edit, values }
      },
      write: (values) => writers.forEach((writer, i) => writer(values[indices[i]])),
    }
  }

  /** The box in the world round the objects, if they had some values. */
  boxOf(values: GizmoValue[]): Box3 {
    const objects = this.#objects()
    const all = new Box3()
    for (const [index, placement] of this.#place(values, objects)) {
      const box = boxFor(this.settings, objects[index])
      if (box.isEmpty()) all.expandByPoint(placement.origin)
      else all.union(box.clone().applyMatrix4(placement.toWorld()))
    }
    return all
  }

  get #isHidden(): boolean {
    return this.settings.object === null || this.settings.value === null
  }

  #listed(): (Object3D | undefined)[] {
    return this.#targets.map(deref)
  }

  /** One entry for each object that is listed. It is undefined while that one is not in a scene. */
  #objects(): (Object3D | undefined)[] {
    return this.#listed().map((object) => (object && isInScene(object) ? object : undefined))
  }

  /** The values that can move, by their place in the list. An object that is inside another is left to ride on it. */
  #place(values: GizmoValue[], objects: (Object3D | undefined)[]): Map<number, Placement> {
    const listed = new Set(objects)
    const placed = new Map<number, Placement>()
    for (const [index, value] of values.entries()) {
      const object = objects[index]
      if (objects.length && (!object || isWithin(object.parent, (each) => listed.has(each)))) continue
      const placement = place(value, object ? object.parent : this.home(), object, anchorOf(this.settings, object))
      if (placement) placed.set(index, placement)
    }
    return placed
  }

  #corners(placement: Placement, object?: Object3D): Vector3[] {
    const toWorld = placement.toWorld()
    return cornersOf(boxFor(this.settings, object)).map((corner) => corner.applyMatrix4(toWorld))
  }
}
