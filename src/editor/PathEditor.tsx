'use client'
import { Vector3, type ColorRepresentation, type Object3D } from 'three'
import { useImperativeHandle, useLayoutEffect, useReducer, useState, type CSSProperties, type Ref } from 'react'
import type { MaybeRef } from '../core/ref.js'
import { readDirection, type Vec } from '../core/vec.js'
import type { SessionOptions } from '../dom/drag/options.js'
import { useElements } from '../react/fiber.js'
import { useGuarded } from '../react/useGuarded.js'
import { Editing, type EditCallbacks, type PathEditorApi } from './Editing.js'
import { Lift } from './Lift.js'
import { polylineOf, type PathShape, type ShapeInput } from './shape.js'
import { TargetDots } from './TargetDots.js'
import { Track } from './Track.js'
import { useDoubleClickInsert } from './useDoubleClickInsert.js'
import { usePointDrag } from './usePointDrag.js'
import { useToolbar } from './useToolbar.js'

export interface PathEditorProps<Shape extends ShapeInput = PathShape>
  extends EditCallbacks<Shape>, Pick<SessionOptions<never, never>, 'controls' | 'occlude'> {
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
  /** An object, or a ref to one. Points are dragged on its meshes instead of on a plane. */
  surface?: MaybeRef<Object3D> | null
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

/** Draws a path, and lets the user move, insert and delete its points, by mouse, touch or keyboard. */
export function PathEditor<Shape extends ShapeInput = PathShape>(given: PathEditorProps<Shape>) {
  // Each edit is a copy of `value`, so it keeps the app's own type.
  const props = given as unknown as PathEditorProps
  const {
    value,
    surface,
    lift = !surface,
    enabled = true,
    toolbar = true,
    color = '#2563eb',
    controls,
    occlude,
  } = props
  const { up: upward = [0, 1, 0], grid, 'aria-label': label = 'Path' } = useGuarded(props, ['up', 'grid'])
  const up = readDirection('up', upward, new Vector3())
  const [, redraw] = useReducer((count: number) => count + 1, 0)
  const [editing] = useState(() => new Editing(redraw))
  useLayoutEffect(() => editing.follow(value, props))
  useImperativeHandle(props.apiRef, () => editing, [editing])
  const { session, ref, press } = usePointDrag(editing, {
    up,
    surface,
    grid,
    enabled,
    controls,
    occlude,
    'aria-label': label,
  })

  const count = value.points.length
  const selected = editing.selectedOf(value)
  const view = () => session.handle?.view()

  const [element, viewport] = useElements()
  useDoubleClickInsert(element!, editing, session)
  useToolbar(viewport!, enabled && toolbar, [
    { text: '‹', label: 'Previous point', run: () => editing.select(selected - 1), disabled: count < 2 },
    { text: '›', label: 'Next point', run: () => editing.select(selected + 1), disabled: count < 2 },
    { text: 'Insert', label: 'Insert a point', run: editing.insert },
    { text: 'Delete', label: 'Delete the point', run: editing.remove, disabled: count <= 2 },
    { text: 'Closed', label: 'Closed path', run: editing.toggleClosed, pressed: !!value.closed },
    { text: 'Smooth', label: 'Smooth path', run: editing.toggleSmooth, pressed: !!value.smooth },
  ])

  return (
    <>
      {count > 1 && <Track path={polylineOf(value)} color={color} />}
      {enabled && (
        <TargetDots
          shape={value}
          selected={selected}
          color={color}
          view={view}
          onPress={press}
          onPointerMove={({ nativeEvent, point }) => session.hover(nativeEvent, point)}
          onPointerOut={() => session.unhover()}
        />
      )}
      {/* What the session moves: it stands at the selected point. */}
      <group ref={ref} />
      {enabled && lift && count > 0 && (
        <Lift
          editing={editing}
          point={value.points[selected]}
          up={up}
          step={grid}
          color={color}
          view={view}
          controls={controls}
          occlude={occlude}
          aria-label={`${label}, height of point ${selected + 1}`}
        />
      )}
    </>
  )
}
