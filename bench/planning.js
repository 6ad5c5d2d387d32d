import { inPage } from './inPage.js'
import { check, duration, ratio, report } from './measure.js'

const COUNT = 10_000

const [among, plain, ours, memo, all] = await inPage('planning.page.jsx', async (call) => [
  await call('moveAmong'),
  await call('mounting', COUNT, 'plain'),
  await call('mounting', COUNT, 'ours'),
  await call('moveOne', COUNT, ', memo'),
  await call('moveOne', COUNT, ''),
])

check(
  Math.min(...among.moves) > 700 && Math.min(...memo.moves, ...all.moves) >= 23,
  'an item did not follow the pointer',
)
const row = (Measure, time, base, what = 'plain groups') => ({
  Measure,
  Time: duration(time),
  Ratio: base ? `${ratio(time, base)} the cost of ${what}` : '',
})
report('Floor planning: CPU time in Chromium', [
  row('A pointer move among 100 items, with obstacles and snapping', among.few),
  row('The same among 1,000', among.lots, among.few, '100'),
  row('The first move of that drag, which measures the items', among.first),
  row('Mounting 10,000 items, and a frame', ours, plain),
  row('Moving one of them, its render and a frame, with `memo`', memo.ours, memo.plain),
  row('The same, with every item rendered again', all.ours, all.plain),
])
