'use client'
import { useFrame } from '@react-three/fiber'
import type { Constraint } from '../../core/drag/constraint.js'
import { NO_AMOUNT, type Amount } from '../../core/gizmo/constraints.js'
import { nameOf, spellTransform } from '../../core/gizmo/detail.js'
import { figureOf, markOf } from '../../core/gizmo/figures.js'
import type { Gizmo, GizmoValueText } from '../../core/gizmo/Gizmo.js'
import type { Part } from '../../core/gizmo/parts.js'
import { hops } from '../../dom/keys/hops.js'
import { useGrip, type GripOptions } from '../../react/useGrip.js'

type Shared = 'enabled' | 'keyboard' | 'focusRing' | 'aria-label' | 'onKeyDown' | 'onStateChange'

export interface GizmoKeysOptions extends Pick<GripOptions<Amount>, Shared> {
  /** There are none while the gizmo has nothing to act on. */
  parts: readonly Part[]
  getValueText?: GizmoValueText
}

const HELP = 'Page Down and Page Up go from grip to grip, and the arrow keys move it.'

/** The gizmo's one tab stop: a grip that takes the keys for one part at a time. */
export function useGizmoKeys(gizmo: Gizmo, { parts, getValueText, ...options }: GizmoKeysOptions) {
  // Keys can come faster than React renders, so this is no state of a component.
  const current = () => gizmo.currentOf(parts)

  const constraint: Constraint<Amount> = {
    initial: NO_AMOUNT,
    drag: () => undefined,

    /** The focus ring goes round this. */
    pose() {
      const layout = gizmo.layoutIn(grip.view())
      const mark = layout?.across(markOf(figureOf(current(), parts, layout)!)).add(layout.frame.centre)
      return { position: mark ?? [0, 0, 0] }
    },

    step(amount, key) {
      if (!gizmo.held) gizmo.take(current(), key.view, undefined, () => grip.cancel())
      return gizmo.constraint.step(amount, key)
    },
  }

  function onKeyDown(event: KeyboardEvent): void {
    options.onKeyDown?.(event)
    const hop = hops[event.key]
    // Many layouts type brackets with AltGr, which counts as both Ctrl and Alt.
    const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey)
    if (!hop || isShortcut || event.defaultPrevented || gizmo.amount.gesture?.input === 'pointer') return
    event.preventDefault()
    event.stopPropagation()
    grip.drag.end()
    gizmo.turnTo(parts.at((parts.indexOf(current()) + hop) % parts.length)!)
    grip.refresh()
    grip.focus(true)
  }

  const { grip, ref } = useGrip(gizmo.amount, {
    ...options,
    constraint: parts.length ? constraint : null,
    isPoint: true,
    'aria-label': options['aria-label'] ?? 'Transform',
    description: HELP,
    onKeyDown,
    spell() {
      const { values } = gizmo
      const { mode, axes } = current()
      if (getValueText && values.length) return getValueText(gizmo.forApp(values), { mode, axes })
      const place = `${nameOf(current())}, ${parts.indexOf(current()) + 1} of ${parts.length}`
      return values.length ? `${place}, ${spellTransform(values[0], mode)}` : place
    },
  })
  useFrame(() => grip.refresh())
  return { grip, ref }
}
