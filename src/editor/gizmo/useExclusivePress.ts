'use client'
import type { ThreeEvent } from '@react-three/fiber'
import { useRef } from 'react'
import { posedObjects } from '../../core/drag/PosedObject.js'
import { isWidget, isWithin } from '../../core/pick/visibility.js'
import type { WidgetHit } from '../widget/useWidgetGrip.js'

/**
 * Handlers that keep a press on the gizmo, and its click, from the app's objects, which would be selected by it. A
 * press in the gizmo's margin goes on if there is a handle under it, since that handle comes first.
 */
export function useExclusivePress(onPress: (event: ThreeEvent<PointerEvent>) => void) {
  const isKept = useRef(true)
  const keep = (event: ThreeEvent<MouseEvent>) => isKept.current && event.stopPropagation()

  function onPointerDown(event: ThreeEvent<PointerEvent> & Pick<WidgetHit, 'inMargin'>) {
    const isOnHandle = ({ object, inMargin }: (typeof event.intersections)[0] & Pick<WidgetHit, 'inMargin'>) =>
      isWidget(object) ? !inMargin : isWithin(object, (each) => posedObjects.has(each))
    isKept.current = !event.inMargin || !event.intersections.some(isOnHandle)
    keep(event)
    onPress(event)
  }
  return { onPointerDown, onClick: keep, onDoubleClick: keep }
}
