'use client'
import { Color, Vector3 } from 'three'
import { useImperativeHandle, useLayoutEffect, useReducer, useState } from 'react'
import { OptionReader } from '../../core/options.js'
import { navigate } from '../../dom/keys/navigate.js'
import { spellValue } from '../../dom/keys/spellValue.js'
import type { Sketch } from '../widget/Sketch.js'
import { useWidgetGrip } from '../widget/useWidgetGrip.js'
import { Widget } from '../widget/Widget.js'
import { dotsIn, drawDots, nearestTo } from './dots.js'
import { Editing } from './Editing.js'
import { Lift } from './Lift.js'
import { liftingPoint, movingPoint, type Placing } from './placing.js'
import { pathEditorOptions, type PathEditorProps } from './props.js'
import { polylineOf, type PathShape, type ShapeInput } from './shape.js'
import { useDoubleClickInsert } from './useDoubleClickInsert.js'
import { useToolbar } from './useToolbar.js'

function drawPath(sketch: Sketch, { shape, color, width }: { shape: PathShape; color: Color; width: number }): void {
  if (shape.points.length < 2) return
  const { positions } = polylineOf(shape)
  const [from, to, paint] = [new Vector3(), new Vector3(), { color, opacity: 1 }]
  for (let i = 3; i < positions.length; i += 3) {
    sketch.connect(from.fromArray(positions, i - 3), to.fromArray(positions, i), width, paint)
  }
}

/** Draws a path, and lets the user move, insert and delete its points, by mouse, touch or keyboard. */
export function PathEditor<Shape extends ShapeInput = PathShape>(props: PathEditorProps<Shape>) {
  const [, redraw] = useReducer((count: number) => count + 1, 0)
  const [{ editing, reader }] = useState(() => ({ editing: new Editing(redraw), reader: new OptionReader() }))
  const settings = reader.read(pathEditorOptions, props)
  const { value, up, enabled, toolbar, 'aria-label': label } = settings
  const { controls, occlude, priority, lift = !settings.surface } = props
  const color = new Color(settings.color)
  const placing: Placing = { ...settings, grip: () => grip }
  useLayoutEffect(() => editing.follow({ ...settings, ...placing }))
  useImperativeHandle(settings.apiRef, () => editing, [editing])

  const count = value.points.length
  const selected = editing.selectedOf(value)
  const selectedOf = (shape: PathShape) => editing.selectedOf(shape)
  const pointOf = (shape: PathShape) => new Vector3(...(shape.points[selectedOf(shape)] ?? []))
  const { insert, remove } = editing
  const navigation = {
    goBy: (steps: number) => editing.select(editing.selected + steps),
    commands: { Delete: remove, Backspace: remove, Insert: insert, '+': insert },
  }
  const shared = {
    controls,
    occlude,
    priority,
    enabled,
    modifiers: [editing.modify],
    description:
      'Page Down and Page Up go from point to point, the arrow keys move it, and Insert and Delete add and remove one.',
    onKeyDown: (event: KeyboardEvent) => void navigate(event, navigation),
  }
  const { grip, groupProps } = useWidgetGrip(editing.value, {
    ...shared,
    constraint: count ? movingPoint(selectedOf, placing) : null,
    keyboard: enabled,
    pick: (caster, view) => nearestTo(caster, view, dotsIn(value, view)),
    onPress({ ghost, index, position }) {
      if (!ghost) editing.selectInGesture(index)
      else if (!editing.insertAt(index, position)) grip.cancel()
    },
    'aria-label': `${label}, point ${selected + 1} of ${count}`,
    spell: (shape) => spellValue(pointOf(shape).toArray()),
  })

  useDoubleClickInsert(editing, grip)
  useToolbar(
    enabled && toolbar,
    [
      { text: '‹', label: 'Previous point', run: () => editing.select(selected - 1), disabled: count < 2 },
      { text: '›', label: 'Next point', run: () => editing.select(selected + 1), disabled: count < 2 },
      { text: 'Insert', label: 'Insert a point', run: insert },
      { text: 'Delete', label: 'Delete the point', run: remove, disabled: count <= 2 },
      { text: 'Closed', label: 'Closed path', run: editing.toggleClosed, pressed: !!value.closed },
      { text: 'Smooth', label: 'Smooth path', run: editing.toggleSmooth, pressed: !!value.smooth },
    ],
    () => grip.focus(),
  )

  return (
    <>
      <Widget picture={() => ({ shape: value, color, width: 3 })} draw={drawPath} />
      {/* What the scene hides of the path still shows, thinly, since its points do. */}
      <Widget picture={() => ({ shape: value, color, width: 1 })} draw={drawPath} order={990} />
      <group {...groupProps}>
        {enabled && <Widget picture={() => ({ shape: value, selected, color })} draw={drawDots} order={991} />}
      </group>
      {enabled && lift && count > 0 && (
        <Lift
          {...shared}
          value={editing.value}
          constraint={liftingPoint(selectedOf, placing)}
          picture={{ point: pointOf(value), up, color }}
          aria-label={`${label}, height of point ${selected + 1}`}
          spell={(shape) => spellValue(pointOf(shape).dot(up))}
          focusAfterPress={grip}
        />
      )}
    </>
  )
}
