'use client'
import type { ThreeEvent } from '@react-three/fiber'
import { useRef } from 'react'
import { posedObjects } from '../../core/drag/PosedObject.js'
import { isWidget, isWithin } from '../../core/pick/visibility.js'
import type { WidgetHit } from '../widget/useWidgetGrip.js'

/**
 * Handlers that keep a press on the gizmo, and its click, from the app's objects, which would be selected by it. A
 * press in the gizmo's margin goes on if there is a handle under it, since that handle comes first. So does a
 * finger's tap there: no hover has shown the grip, and on a phone the margins cover much of the scene.
 */
export function useExclusivePress(onPress: (event: ThreeEvent<PointerEvent>) => void) {
  const isKept = useRef(true)
  const isTapBeside = useRef(false)
  const keep = (event: ThreeEvent<MouseEvent>) => isKept.current && event.stopPropagation()

  function onPointerDown(event: ThreeEvent<PointerEvent> & Pick<WidgetHit, 'inMargin'>) {
    const isOnHandle = ({ object, inMargin }: (typeof event.intersections)[0] & Pick<WidgetHit, 'inMargin'>) =>
      isWidget(object) ? !inMargin : isWithin(object, (each) => posedObjects.has(each))
    isKept.current = !event.inMargin || !event.intersections.some(isOnHandle)
    isTapBeside.current = !!event.inMargin && event.pointerType === 'touch'
    keep(event)
    onPress(event)
  }
  function onClick(event: ThreeEvent<MouseEvent>) {
    if (!isTapBeside.current) keep(event)
  }
  return { onPointerDown, onClick, onDoubleClick: keep }
}
