const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1]

/** Times the contenders in turn, round after round, and returns each one's median in milliseconds. */
export function race(contenders, { rounds = 9, warmUp = 2, collect = false } = {}) {
  const entries = Object.entries(contenders)
  const times = entries.map(() => [])
  for (let round = -warmUp; round < rounds; round++) {
    entries.forEach(([, run], i) => {
      if (collect) gc()
      const start = performance.now()
      run()
      if (round >= 0) times[i].push(performance.now() - start)
    })
  }
  return Object.fromEntries(entries.map(([name], i) => [name, median(times[i])]))
}

/** The bytes that are alive. */
export function used() {
  gc()
  gc()
  const { heapUsed, arrayBuffers } = process.memoryUsage()
  return heapUsed + arrayBuffers
}

/** What `create` returns, with the median milliseconds that it took and the bytes that it keeps alive. */
export function weigh(create, rounds = 1) {
  const runs = Array.from({ length: rounds }, () => {
    const before = used()
    const start = performance.now()
    const result = create()
    return { result, time: performance.now() - start, bytes: used() - before }
  })
  return {
    result: runs[0].result,
    time: median(runs.map(({ time }) => time)),
    bytes: median(runs.map(({ bytes }) => bytes)),
  }
}

export function check(condition, message) {
  if (!condition) throw new Error(`Wrong answer: ${message}`)
}

const digits = (value) =>
  Number(value.toPrecision(value >= 100 ? 3 : 2)).toLocaleString('en', { maximumFractionDigits: 3 })
export const ratio = (a, b) => `${a / b < 10 ? (a / b).toFixed(2) : digits(a / b)}×`
export const duration = (ms) =>
  ms >= 1 ? `${digits(ms)} ms` : ms >= 1e-3 ? `${digits(ms * 1e3)} µs` : `${digits(ms * 1e6)} ns`

/** Prints a Markdown table. */
export function report(title, rows) {
  const line = (cells) => `| ${cells.join(' | ')} |`
  const names = Object.keys(rows[0])
  console.log(
    [
      `\n### ${title}\n`,
      line(names),
      line(names.map(() => '---')),
      ...rows.map((row) => line(Object.values(row))),
    ].join('\n'),
  )
}
