import type { Constraint } from '../../core/drag/constraint.js'
import { afterRenders } from '../afterRenders.js'

type Preparable = { constraint?: Pick<Constraint<unknown>, 'prepare'> | null }

/** The drags whose constraints have slow work to do before they are next grabbed. One timer serves them all. */
const queue = /* @__PURE__ */ new Set<Preparable>()

export function prepareWhenIdle(drag: Preparable): void {
  if (!drag.constraint?.prepare) return
  if (!queue.size) {
    afterRenders(() => {
      const drags = [...queue]
      queue.clear()
      for (const { constraint } of drags) constraint?.prepare?.()
    })
  }
  queue.add(drag)
}
