'use client'
import { Box2, Vector2 } from 'three'
import { useFrame } from '@react-three/fiber'
import { useLayoutEffect, useRef, useState } from 'react'
import { OverlayBox } from '../../dom/OverlayBox.js'
import { Scope } from '../../dom/Scope.js'
import { useElements } from '../../react/fiber.js'

/** Some text, and the pixel of the viewport that it is centred on. */
export interface Reading {
  text: string
  pixel: Vector2
}

/** Half the size of the box that the text is centred in, which stays inside the viewport. */
const ROOM = /* @__PURE__ */ new Vector2(48, 16)

const boxStyle = 'display:flex;align-items:center;justify-content:center'
const textStyle =
  'padding:1px 5px;border-radius:5px;color:#fff;background:#1d2733e6;font:600 12px/1.4 system-ui,sans-serif;font-variant-numeric:tabular-nums;white-space:pre'

/** Shows lines of text over the canvas: on each frame, those that `read` gives. */
export function useReadout(read: () => Reading[]): void {
  const [element, viewport] = useElements()
  const [scope] = useState(() => new Scope())
  const overlays = useRef<OverlayBox[]>([])
  useLayoutEffect(() => () => scope.close(), [scope, element])

  useFrame(() => {
    const readings = read()
    if (!readings.length || !element || !viewport) return scope.close()
    if (overlays.current.length !== readings.length || !overlays.current[0].box.isConnected) {
      scope.close()
      overlays.current = readings.map(() => addLabel(element, scope))
    }
    const { left, top, width, height } = viewport.getBoundingClientRect()
    for (const [i, { text, pixel }] of readings.entries()) {
      const overlay = overlays.current[i]
      const centre = pixel.clone().clamp(ROOM, new Vector2(width, height).sub(ROOM)).add({ x: left, y: top })
      overlay.box.firstChild!.textContent = text
      overlay.place(new Box2(centre.clone().sub(ROOM), centre.clone().add(ROOM)), boxStyle)
    }
  })
}

function addLabel(element: HTMLElement, scope: Scope): OverlayBox {
  const overlay = new OverlayBox(element, scope)
  overlay.box.appendChild(element.ownerDocument.createElement('span')).style.cssText = textStyle
  // A screen reader has the slider's own text.
  overlay.box.setAttribute('aria-hidden', 'true')
  return overlay
}
