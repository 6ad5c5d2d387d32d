import type { Constraint } from '../../core/drag/constraint.js'

type Preparable = { constraint?: Pick<Constraint<unknown>, 'prepare'> | null }

/** The drags whose constraints have slow work to do before they are next grabbed. One callback serves them all. */
const queue = /* @__PURE__ */ new Set<Preparable>()

function prepareAll(): void {
  const drags = [...queue]
  queue.clear()
  for (const { constraint } of drags) constraint?.prepare?.()
}

export function prepareWhenIdle(drag: Preparable): void {
  if (!drag.constraint?.prepare) return
  // Safari has no idle callback.
  if (!queue.size) (globalThis.requestIdleCallback ?? setTimeout)(prepareAll)
  queue.add(drag)
}
