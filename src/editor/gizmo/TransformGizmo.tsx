'use client'
import { Color } from 'three'
import { use, useEffect, useState } from 'react'
import { ScreenView } from '../../core/screen/ScreenView.js'
import type { GizmoCallbacks, GizmoValueText } from '../../core/gizmo/Gizmo.js'
import { gizmoOptions, type GizmoInputs, type GizmoTarget } from '../../core/gizmo/options.js'
import { listParts } from '../../core/gizmo/parts.js'
import { OptionReader } from '../../core/options.js'
import { GroupContext } from '../../react/groupContext.js'
import { BeforeDraw } from '../BeforeDraw.js'
import { WidgetMaterial } from '../WidgetMaterial.js'
import { GizmoMesh } from './GizmoMesh.js'
import { PartGrip } from './PartGrip.js'
import { partPicker } from './partPicker.js'
import type { Colors, TransformGizmoProps } from './props.js'
import { readingOf } from './readingOf.js'
import { useGizmo } from './useGizmo.js'
import { useGizmoKeys } from './useGizmoKeys.js'
import { useReadout } from './useReadout.js'

function readColors({ x = '#f5364f', y = '#6fc21a', z = '#2f86f6', view = '#d5dbe3' }: Colors = {}): Color[] {
  return [x, y, z, view].map((color) => new Color(color))
}

/** Arrows, rings and scale grips that move objects, values or a group's selection. It wraps nothing, and can be anywhere in the scene. */
export function TransformGizmo<Target extends GizmoTarget = undefined, Given extends GizmoInputs = undefined>(
  props: TransformGizmoProps<Target, Given>,
) {
  const { controls, enabled = true, keyboard, focusRing, onKeyDown, readout = true } = props
  const [{ reader, mesh }] = useState(() => ({ reader: new OptionReader(), mesh: new GizmoMesh() }))
  useEffect(() => () => mesh.geometry.dispose(), [mesh])
  const settings = reader.read(gizmoOptions, props)
  const surrounding = use(GroupContext)
  const group = 'object' in props || 'value' in props ? undefined : surrounding
  const { gizmo, root, isAttached } = useGizmo(settings, props as GizmoCallbacks, group?.group)

  const [hoveredId, setHoveredId] = useState<string>()
  const [isFocused, setFocused] = useState(false)
  const offered = listParts({ ...settings, scale: group ? '' : settings.scale }, settings.scaleFrom === 'opposite')
  const parts = isAttached ? offered : []

  const keys = useGizmoKeys(gizmo, {
    enabled,
    keyboard,
    focusRing,
    onKeyDown,
    'aria-label': props['aria-label'],
    getValueText: props.getValueText as GizmoValueText | undefined,
    parts,
    onStateChange: ({ focused }) => setFocused(focused),
  })

  useReadout(() => readingOf(gizmo, keys.grip.view(), readout))

  const colors = readColors(props.colors)
  const pick = partPicker(gizmo, parts, () => keys.grip.view())

  return (
    <primitive object={root}>
      <group ref={keys.ref} />
      {parts.map((part) => (
        <PartGrip
          key={part.id}
          gizmo={gizmo}
          part={part}
          pick={pick}
          controls={controls}
          enabled={enabled}
          focusAfterPress={group?.api ?? keys.grip}
          onHover={(hovered) => setHoveredId((id) => (hovered ? part.id : id === part.id ? undefined : id))}
        />
      ))}
      <BeforeDraw
        reshape={(camera, { x, y }) => {
          const dragged = gizmo.amount.gesture?.dragged ? gizmo.held : undefined
          const lit = hoveredId ?? (isFocused ? gizmo.currentOf(parts)?.id : undefined)
          const layout = gizmo.layoutIn(new ScreenView(camera, x, y))
          mesh.draw(layout, { parts: offered, colors, lit, dragged, enabled })
        }}
      >
        <primitive object={mesh} renderOrder={1000}>
          <WidgetMaterial vertexColors onTop />
        </primitive>
      </BeforeDraw>
    </primitive>
  )
}
