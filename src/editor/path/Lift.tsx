'use client'
import { Vector2, type Color, type Vector3 } from 'three'
import { useState } from 'react'
import type { DragValue } from '../../core/drag/DragValue.js'
import { onScreen } from '../../core/screen/screenMotion.js'
import type { ScreenView } from '../../core/screen/ScreenView.js'
import type { GripOptions } from '../../react/useGrip.js'
import { drawCone } from '../widget/shapes.js'
import type { Sketch } from '../widget/Sketch.js'
import { useWidgetGrip } from '../widget/useWidgetGrip.js'
import { Widget } from '../widget/Widget.js'
import { nearestTo, REACH } from './dots.js'
import type { PathShape } from './shape.js'

interface LiftPicture {
  point: Vector3
  up: Vector3
  color: Color
}

interface LiftProps extends GripOptions<PathShape> {
  value: DragValue<PathShape>
  picture: LiftPicture
}

/** Pixels from the point to the arrow, which keeps their targets apart. */
const RISE = 2.6 * REACH

/** The arrow, as a list of one or none. Seen from above it would cover the point, and could not be dragged anyway. */
function arrowsIn(view: ScreenView, { point, up }: LiftPicture) {
  const shown = onScreen(view, point, up)
  const position = point.clone().addScaledVector(up, (RISE * view.pixelSizeAt(point)) / shown.length())
  return shown.length() > 0.25 && view.isAhead(position) ? [{ position, shown }] : []
}

function draw(sketch: Sketch, picture: LiftPicture & { isLit: boolean }): void {
  const { view } = sketch
  const { up, color, isLit } = picture
  for (const { position, shown } of arrowsIn(view, picture)) {
    const towardsEye = -view.rayThrough(view.project(position)).direction.dot(up)
    const cone = { head: new Vector2(), shown: shown.clampLength(0, 1), towardsEye, zoom: isLit ? 1.1 : 0.9 }
    drawCone(sketch.at(position), cone, { color, opacity: 1 })
  }
}

/** The arrow over the selected point, which moves it along the up axis. */
export function Lift({ value, picture, ...options }: LiftProps) {
  const [isLit, setLit] = useState(false)
  const { groupProps } = useWidgetGrip(value, {
    ...options,
    pick: (caster, view) => nearestTo(caster, view, arrowsIn(view, picture)),
    onStateChange: ({ hovered, dragging }) => setLit(hovered || dragging),
  })
  return (
    <group {...groupProps}>
      <Widget picture={() => ({ ...picture, isLit })} draw={draw} order={992} />
    </group>
  )
}
