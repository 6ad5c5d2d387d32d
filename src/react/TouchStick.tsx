'use client'
import { Vector2 } from 'three'
import { useEffect, useRef, type ComponentProps, type CSSProperties } from 'react'
import type { CameraInput } from '../core/camera/ManualInput.js'
import { deref, type MaybeRef } from '../core/ref.js'
import { ownerOf } from '../dom/ElementOwner.js'
import { Press } from '../dom/Press.js'
import { Scope } from '../dom/Scope.js'
import { useLatest } from './useLatest.js'

export interface TouchStickProps extends Omit<ComponentProps<'div'>, 'ref' | 'children'> {
  /** The camera's controller, or a ref to it. */
  controls: MaybeRef<{ setInput(input: CameraInput): void }> | null
  /**
   * Whether the stick moves the camera or turns it.
   * @default move
   */
  action?: 'move' | 'turn'
  /**
   * Its diameter in CSS pixels.
   * @default 112
   */
  size?: number
}

const DEAD_ZONE = 0.1

const base: CSSProperties = {
  position: 'absolute',
  bottom: 24,
  borderRadius: '50%',
  background: '#0005',
  boxShadow: 'inset 0 0 0 2px #fff8',
  touchAction: 'none',
  userSelect: 'none',
  WebkitUserSelect: 'none',
}
const knob: CSSProperties = {
  position: 'absolute',
  inset: '28%',
  borderRadius: '50%',
  background: '#fffd',
  pointerEvents: 'none',
}

/** An on-screen stick. It is HTML: put it beside the `<Canvas>`, in a positioned parent. */
export function TouchStick({ controls, action = 'move', size = 112, style, ...props }: TouchStickProps) {
  const ref = useRef<HTMLDivElement>(null)
  const latest = useLatest(controls)

  useEffect(() => {
    const element = ref.current!
    const scope = new Scope()
    const owner = ownerOf(element, scope)
    let press: Press | undefined
    let held = false

    const tilt = (offset: Vector2) => {
      const { x, y } = offset.clone().clampLength(0, 1)
      const gain = Math.max(0, 1 - DEAD_ZONE / Math.hypot(x, y)) / (1 - DEAD_ZONE)
      ;(element.firstElementChild as HTMLElement).style.translate = `${x * 64}% ${y * 64}%`
      deref(latest.current)?.setInput(
        action === 'move' ? { move: [x * gain, 0, -y * gain] } : { turn: [-y * gain, -x * gain, 0] },
      )
    }

    scope.add(() => press?.close())
    scope.on(element, 'pointerdown', (event) => {
      if (held || event.button !== 0) return
      // Under an `eventSource`, the camera would take this finger as a look.
      event.stopPropagation()
      const { left, top, width } = element.getBoundingClientRect()
      const offset = new Vector2(event.clientX - left, event.clientY - top).divideScalar(width / 2).subScalar(1)
      held = true
      tilt(offset)
      press = new Press(
        event,
        owner,
        {
          drag: (movement) => tilt(offset.addScaledVector(movement, 2 / width)),
          end() {
            held = false
            tilt(offset.set(0, 0))
          },
        },
        0,
      )
    })
    return () => scope.close()
  }, [action, latest])

  const side = action === 'move' ? { left: 24 } : { right: 24 }
  return (
    <div aria-hidden {...props} ref={ref} style={{ ...base, ...side, width: size, height: size, ...style }}>
      <div style={knob} />
    </div>
  )
}
