'use client'
import { useThree } from '@react-three/fiber'
import { useLayoutEffect, useRef, type CSSProperties } from 'react'
import { Scope } from '../../dom/Scope.js'
import { addOverlay } from '../../dom/overlays.js'
import { useElements } from '../../react/fiber.js'

export interface Tool {
  text: string
  label: string
  run: () => void
  disabled?: boolean
  pressed?: boolean
}

const barStyle =
  'position:absolute;pointer-events:auto;display:flex;flex-wrap:wrap;max-width:calc(100% - 30px);gap:2px;padding:3px;border-radius:9px;background:#fff;box-shadow:0 1px 8px #0003'
const buttonStyle =
  'min-width:32px;height:32px;padding:0 8px;border:0;border-radius:6px;font:13px system-ui,sans-serif;cursor:pointer;'

/**
 * Real buttons over the canvas, which serve fingers, keyboards and screen readers alike. They are plain DOM, because
 * drei's `<Html>` belongs to a point in the scene, and goes when that is behind the camera.
 */
export function useToolbar(style: CSSProperties | boolean, tools: Tool[], afterClick: () => void): void {
  const [, viewport] = useElements()
  const bar = useRef<HTMLElement>(undefined)
  const shown = !!style
  const { width, height } = useThree((state) => state.size)

  useLayoutEffect(() => {
    if (!shown || !viewport) return undefined
    const scope = new Scope()
    const anchor = addOverlay(viewport)
    bar.current = anchor.appendChild(viewport.ownerDocument.createElement('div'))
    bar.current.setAttribute('role', 'group')
    bar.current.setAttribute('aria-label', 'Path tools')
    // Otherwise fiber would pick at the press's offset within the button.
    for (const type of ['pointerdown', 'click', 'dblclick'] as const)
      scope.on(anchor, type, (event) => event.stopPropagation())
    return () => {
      bar.current = undefined
      anchor.remove()
      scope.close()
    }
  }, [viewport, shown])

  useLayoutEffect(() => {
    const parent = bar.current
    if (!parent) return
    const sides = Object.keys(style)
    parent.parentElement!.style.cssText = `position:absolute;z-index:1;width:${width}px;height:${height}px;pointer-events:none`
    parent.style.cssText = `${barStyle};${sides.includes('bottom') ? '' : 'top:12px'};${sides.includes('left') ? '' : 'right:12px'}`
    for (const [name, value] of Object.entries(style))
      Object.assign(parent.style, {
        [name]: typeof value === 'number' && name !== 'zIndex' && name !== 'opacity' ? `${value}px` : (value as string),
      })
    tools.forEach(({ text, label, run, disabled, pressed }, i) => {
      const button = (parent.children[i] ??
        parent.appendChild(parent.ownerDocument.createElement('button'))) as HTMLButtonElement
      Object.assign(button, { type: 'button', title: label })
      button.setAttribute('aria-label', label)
      // A button that is really disabled would drop the keyboard's focus.
      button.setAttribute('aria-disabled', `${!!disabled}`)
      if (pressed !== undefined) button.setAttribute('aria-pressed', `${pressed}`)
      button.onclick = ({ detail }) => {
        if (!disabled) run()
        // Those who came by keyboard keep their place in the toolbar.
        if (detail) afterClick()
      }
      if (button.textContent !== text) button.textContent = text
      button.style.cssText = `${buttonStyle}color:${pressed ? '#fff' : '#1d2733'};background:${pressed ? '#1d2733' : '#fff'};opacity:${disabled ? 0.4 : 1}`
    })
  })
}
