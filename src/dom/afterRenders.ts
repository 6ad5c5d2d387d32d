import type { AfterRenders } from '../core/ControlledValue.js'

/** Milliseconds: a frame, for stores that tell React late. */
const GRACE = 16
/** Milliseconds to wait at most for a page that is never idle, and in all for one that cannot say when it is. */
const LONGEST = 400
const BLIND_WAIT = 100

/**
 * State that lives outside the canvas takes two renders to reach the scene, and a refusal takes none, so no render of
 * the kit's own can tell that the app has answered. A page that has gone idle has no render left to do.
 */
export const afterRenders: AfterRenders = (callback, delay = 0) => {
  const knowsIdle = typeof requestIdleCallback === 'function'
  let idle: number | undefined
  const timer = knowsIdle
    ? setTimeout(() => (idle = requestIdleCallback(callback, { timeout: LONGEST })), GRACE + delay)
    : setTimeout(callback, BLIND_WAIT + delay)
  return () => (idle === undefined ? clearTimeout(timer) : cancelIdleCallback(idle))
}
