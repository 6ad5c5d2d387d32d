/** Takes off what matrices and sines add to a round number, which matters in a value that an app saves. */
export const roundOff = (number: number) => Math.round(number * 1e11) / 1e11 + 0
