/**
 * Takes off the noise that sums, matrices and sines add to a round number, so that an app saves three steps of 0.1 as
 * 0.3. It keeps 15 significant digits, and no more than `decimals` after the point.
 */
export function roundOff(number: number, decimals = 13): number {
  // Adding 0 turns -0 into 0.
  return Number(Number(number.toFixed(decimals)).toPrecision(15)) + 0
}
