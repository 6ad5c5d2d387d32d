'use client'
import { Vector3, type ColorRepresentation } from 'three'
import { useImperativeHandle, useLayoutEffect, useReducer, useState, type CSSProperties, type Ref } from 'react'
import { direction, OptionReader, size } from '../core/options.js'
import type { Pickable } from '../core/pick/pickVisible.js'
import type { Vec } from '../core/math/vec.js'
import type { HandleOptions } from '../dom/drag/options.js'
import { spellValue } from '../dom/keys/spellValue.js'
import { useGrip } from '../react/useGrip.js'
import { Editing, type EditCallbacks, type PathEditorApi } from './Editing.js'
import { Lift } from './Lift.js'
import { liftingPoint, movingPoint, type Placing } from './placing.js'
import { polylineOf, type PathShape, type ShapeInput } from './shape.js'
import { TargetDots } from './TargetDots.js'
import { Track } from './Track.js'
import { useDoubleClickInsert } from './useDoubleClickInsert.js'
import { useToolbar } from './useToolbar.js'

export interface PathEditorProps<Shape extends ShapeInput = PathShape>
  extends EditCallbacks<Shape>, Pick<HandleOptions<never, never>, 'controls' | 'occlude' | 'priority'> {
  /** `{ points, closed?, smooth? }`, in the parent's space. The editor shows only this. */
  value: Shape
  /**
   * Points are dragged on the plane across this direction, and lifted along it.
   * @default [0, 1, 0]
   */
  up?: Vec
  /**
   * Shows an arrow that lifts the selected point. Turn it off for a flat plan.
   * @default true, unless there is a surface
   */
  lift?: boolean
  /** An object, a ref or a collider. Points are dragged on its meshes instead of on a plane. */
  surface?: Pickable | null
  /** The distance between stops, on the plane and along `up`. */
  grid?: number
  /**
   * A disabled editor draws only the line.
   * @default true
   */
  enabled?: boolean
  /**
   * The buttons at the top right. A style moves or restyles them; `false` leaves them to you and `apiRef`.
   * @default true
   */
  toolbar?: boolean | CSSProperties
  /** @default #2563eb */
  color?: ColorRepresentation
  /**
   * The path's name for screen readers.
   * @default Path
   */
  'aria-label'?: string
  apiRef?: Ref<PathEditorApi>
}

const placingOptions = { up: direction(new Vector3(0, 1, 0)), grid: size(0) }

/** Draws a path, and lets the user move, insert and delete its points, by mouse, touch or keyboard. */
export function PathEditor<Shape extends ShapeInput = PathShape>(given: PathEditorProps<Shape>) {
  // Each edit is a copy of `value`, so it keeps the app's own type.
  const props = given as unknown as PathEditorProps
  const { value, surface, lift = !surface, enabled = true, toolbar = true, color = '#2563eb' } = props
  const { controls, occlude, priority, 'aria-label': label = 'Path' } = props
  const [, redraw] = useReducer((count: number) => count + 1, 0)
  const [{ editing, reader }] = useState(() => ({ editing: new Editing(redraw), reader: new OptionReader() }))
  const placing: Placing = { ...reader.read(placingOptions, props), surface, view: () => grip.view() }
  useLayoutEffect(() => editing.follow(value, props, placing))
  useImperativeHandle(props.apiRef, () => editing, [editing])

  const count = value.points.length
  const selected = editing.selectedOf(value)
  const selectedOf = (shape: PathShape) => editing.selectedOf(shape)
  const pointOf = (shape: PathShape) => new Vector3(...(shape.points[selectedOf(shape)] ?? []))
  function onKeyDown({ key, ctrlKey, metaKey, altKey }: KeyboardEvent) {
    // Many layouts type brackets with AltGr, which counts as both Ctrl and Alt.
    if (metaKey || (ctrlKey && !altKey)) return
    if (key === 'Delete' || key === 'Backspace') editing.remove()
    if (key === 'Insert' || key === '+') editing.insert()
    if (key === '[' || key === ']') editing.select(editing.selected + (key === ']' ? 1 : -1))
  }
  const shared = { controls, occlude, priority, enabled, onKeyDown }
  const { grip, ref } = useGrip(editing.value, {
    ...shared,
    constraint: count ? movingPoint(selectedOf, placing) : null,
    isPoint: true,
    'aria-label': `${label}, point ${selected + 1} of ${count}`,
    spell: (shape) => spellValue(pointOf(shape).toArray()),
  })

  useDoubleClickInsert(editing, grip)
  useToolbar(
    enabled && toolbar,
    [
      { text: '‹', label: 'Previous point', run: () => editing.select(selected - 1), disabled: count < 2 },
      { text: '›', label: 'Next point', run: () => editing.select(selected + 1), disabled: count < 2 },
      { text: 'Insert', label: 'Insert a point', run: editing.insert },
      { text: 'Delete', label: 'Delete the point', run: editing.remove, disabled: count <= 2 },
      { text: 'Closed', label: 'Closed path', run: editing.toggleClosed, pressed: !!value.closed },
      { text: 'Smooth', label: 'Smooth path', run: editing.toggleSmooth, pressed: !!value.smooth },
    ],
    () => grip.focus(),
  )

  return (
    <>
      {count > 1 && <Track path={polylineOf(value)} color={color} />}
      {enabled && (
        <TargetDots
          ref={ref}
          grip={grip}
          shape={value}
          selected={selected}
          color={color}
          onPress={({ ghost, index, position }) => (ghost ? editing.insertAt(index, position) : editing.turnTo(index))}
        />
      )}
      {enabled && lift && count > 0 && (
        <Lift
          {...shared}
          value={editing.value}
          constraint={liftingPoint(selectedOf, placing)}
          point={value.points[selected]}
          up={placing.up}
          color={color}
          aria-label={`${label}, height of point ${selected + 1}`}
          spell={(shape) => spellValue(pointOf(shape).dot(placing.up))}
          focusAfterPress={grip}
        />
      )}
    </>
  )
}
