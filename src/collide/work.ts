import { failValue } from '../core/checks.js'

/** Long work, which yields wherever it can be paused. The clock never changes its result. */
export type Work<Result> = Generator<void, Result, void>

/** Milliseconds of work in one frame. */
const SLICE = 8

/** Goes on with work until it is done, or until another step as long as its longest would overrun its share of a frame. */
export function runSlice<Result>(work: Work<Result>): IteratorResult<void, Result> {
  let now = performance.now()
  const end = now + SLICE
  let longest = 0
  let step: IteratorResult<void, Result>
  do {
    const before = now
    step = work.next()
    now = performance.now()
    longest = Math.max(longest, now - before)
  } while (!step.done && now + longest < end)
  return step
}

/** Does work with no pause. */
export function runAtOnce<Result>(work: Work<Result>): Result {
  let step = work.next()
  while (!step.done) step = work.next()
  return step.value
}

/** Does work a slice at a time, and leaves the rest of each frame to the page. */
export async function runInBackground<Result>(work: Work<Result>, signal?: AbortSignal): Promise<Result> {
  if (signal && !signal.throwIfAborted) failValue('signal', signal, "an AbortController's `signal`")
  signal?.throwIfAborted()
  let step = runSlice(work)
  while (!step.done) {
    await new Promise((resolve) => setTimeout(resolve, 16 - SLICE))
    signal?.throwIfAborted()
    step = runSlice(work)
  }
  return step.value
}
