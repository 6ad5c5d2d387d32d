'use client'
import { Color } from 'three'
import { use, useLayoutEffect, useState } from 'react'
import { spellGizmo } from '../../core/gizmo/detail.js'
import type { GizmoInputs, GizmoTarget } from '../../core/gizmo/options.js'
import { OptionReader } from '../../core/options.js'
import { navigate } from '../../dom/keys/navigate.js'
import { GroupContext } from '../../react/groupContext.js'
import { useWidgetGrip } from '../widget/useWidgetGrip.js'
import { Widget } from '../widget/Widget.js'
import { drawGizmo, type GizmoPicture } from './drawGizmo.js'
import { partUnder, type PartHit } from './partUnder.js'
import { componentOptions, type TransformGizmoProps } from './props.js'
import { readingOf } from './readingOf.js'
import { useExclusivePress } from './useExclusivePress.js'
import { useGizmo } from './useGizmo.js'
import { useReadout } from '../widget/useReadout.js'

/** What is drawn over everything is pressed before everything. */
const FIRST = Number.MAX_SAFE_INTEGER

/** Arrows, rings and scale grips that move objects, values or a group's selection. It wraps nothing, and can be anywhere in the scene. */
export function TransformGizmo<Target extends GizmoTarget = undefined, Given extends GizmoInputs = undefined>(
  props: TransformGizmoProps<Target, Given>,
) {
  const { controls, keyboard, focusRing } = props
  const [reader] = useState(() => new OptionReader())
  const settings = reader.read(componentOptions, props)
  const { enabled, getValueText } = settings
  const surrounding = use(GroupContext)
  const group = 'object' in props || 'value' in props ? undefined : surrounding
  const { gizmo, root, isAttached } = useGizmo(settings, group?.group)
  const [state, setState] = useState({ hovered: false, focused: false })
  const [hoveredId, setHoveredId] = useState<string>()

  function goBy(count: number): void {
    if (gizmo.value.gesture?.input === 'pointer') return
    grip.drag.end()
    gizmo.setCurrent(gizmo.parts.at((gizmo.parts.indexOf(gizmo.current) + count) % gizmo.parts.length)!)
    grip.refresh()
    grip.focus(true)
  }

  const { grip, groupProps } = useWidgetGrip(gizmo.value, {
    controls,
    enabled,
    keyboard,
    focusRing,
    constraint: isAttached ? gizmo.constraint : null,
    modifiers: settings.modifiers?.map((modifier) => gizmo.adapt(modifier)),
    occlude: false,
    priority: FIRST,
    focusAfterPress: group?.api,
    'aria-label': props['aria-label'] ?? 'Transform',
    description: 'Page Down and Page Up go from grip to grip, and the arrow keys move it.',
    onStateChange: setState,
    onPress: ({ part, pixel }: PartHit) => gizmo.take(part, pixel),
    onHover: ({ part }) => setHoveredId(part?.id),
    pick(caster) {
      const layout = gizmo.layout()
      return layout && partUnder(caster, gizmo.parts, layout)
    },
    onKeyDown(event) {
      settings.onKeyDown?.(event)
      navigate(event, { goBy })
    },
    spell() {
      const { values, current, parts } = gizmo
      if (!current) return ''
      if (!getValueText || !values.length) return spellGizmo(parts, current, values[0])
      return getValueText(gizmo.forApp(values), { mode: current.mode, axes: current.axes })
    },
  })
  useLayoutEffect(() => void (gizmo.grip = grip))
  const exclusive = useExclusivePress(groupProps.onPointerDown)
  useReadout(() => readingOf(gizmo, settings.readout))

  const colors = Object.values(settings.colors).map((color) => new Color(color))
  function picture(): GizmoPicture {
    const { parts, held, value, current } = gizmo
    const lit = state.hovered ? hoveredId : state.focused ? current?.id : undefined
    const dragged = held && value.gesture?.dragged ? { ...held } : undefined
    return { frame: gizmo.watchFrame(), size: settings.size, parts, colors, lit, dragged, enabled }
  }

  return (
    <primitive object={root}>
      <group {...groupProps} {...exclusive} {...{ pointerEventsOrder: FIRST }}>
        <Widget picture={picture} draw={drawGizmo} order={1000} />
      </group>
    </primitive>
  )
}
