import { inPage } from './inPage.js'
import { check, duration, ratio, report } from './measure.js'

const COUNT = 10_000

const [among, start, packed, thick, thin, plain, ours, memo, all] = await inPage('planning.page.jsx', async (call) => [
  await call('moveAmong'),
  await call('startAmong'),
  await call('pickUpInPackedRoom'),
  await call('blockedTurns', 0.6),
  await call('blockedTurns', 0.004),
  await call('mounting', COUNT, 'plain'),
  await call('mounting', COUNT, 'ours'),
  await call('moveOne', COUNT, ', memo'),
  await call('moveOne', COUNT, ''),
])

check(
  Math.min(...among.moves) > 700 && Math.min(...memo.moves, ...all.moves) >= 23,
  'an item did not follow the pointer',
)
check(start.moves >= 48, 'a drag or a key moved nothing')
check(
  packed.places.length === 9 && packed.places.every(({ position }) => position[2] > 22),
  'an item missed the free row',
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
  row('The same once the code is warm, with its press and release', start.drag),
  row('A key press among 1,000', start.key),
  row('A pick-up into a room packed with 1,000', packed.time),
  row(`The slowest of ${thick.length} turns of a selection that jam, among ten items`, thick.at(-1)),
  row(`The slowest of ${thin.length}, with items 4 mm thick`, thin.at(-1)),
  row('Mounting 10,000 items, and a frame', ours, plain),
  row('Moving one of them, its render and a frame, with `memo`', memo.ours, memo.plain),
  row('The same, with every item rendered again', all.ours, all.plain),
])
