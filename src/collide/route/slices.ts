import { failValue } from '../../core/checks.js'

/** Long work, which yields wherever it can be paused. */
export type Work<Result> = Generator<void, Result, void>

/** Milliseconds of work in one frame. With the step that overruns them, a slice takes about 8. */
const SLICE = 7

/** The same work, which now yields only when it has had its share of a frame. The clock never changes its result. */
export function* inSlices<Result>(work: Work<Result>): Work<Result> {
  let end = performance.now() + SLICE
  let step = work.next()
  while (!step.done) {
    if (performance.now() > end) {
      yield
      end = performance.now() + SLICE
    }
    step = work.next()
  }
  return step.value
}

/** Does work a slice at a time, and leaves the rest of each frame to the page. */
export async function inBackground<Result>(work: Work<Result>, signal?: AbortSignal): Promise<Result> {
  if (signal && !signal.throwIfAborted) failValue('signal', signal, "an AbortController's `signal`")
  const slices = inSlices(work)
  signal?.throwIfAborted()
  let step = slices.next()
  while (!step.done) {
    await new Promise((resolve) => setTimeout(resolve, 16 - SLICE))
    signal?.throwIfAborted()
    step = slices.next()
  }
  return step.value
}
