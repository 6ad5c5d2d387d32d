/** The first index from `low` that passes a test which, once passed, is passed by all that follow. It is `high` if none does. */
export function bisect(low: number, high: number, passes: (index: number) => boolean): number {
  while (low < high) {
    const middle = (low + high) >> 1
    if (passes(middle)) high = middle
    else low = middle + 1
  }
  return low
}
