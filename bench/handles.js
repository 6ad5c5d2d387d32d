import { inPage } from './inPage.js'
import { check, duration, ratio, report } from './measure.js'

const [idle, straight, smooth] = await inPage('handles.page.jsx', async (call) => [
  await call('idleHandles'),
  await call('editorMove', false),
  await call('editorMove', true),
])

check(
  idle.polylines === 1 && idle.calls.every((calls) => calls === 1000),
  'the handles do not share one path, or are not all drawn',
)
check(straight.changes > 100 && smooth.changes > 100, 'the editor did not follow the pointer')
report('Handles: CPU time in Chromium', [
  {
    Measure: 'A frame of 1,000 idle draggables on one shared path',
    Time: duration(idle.ours),
    Ratio: `${ratio(idle.ours, idle.plain)} the cost of plain groups`,
  },
  { Measure: 'An editor of 1,000 points: a move, its render and a frame', Time: duration(straight.move), Ratio: '' },
  { Measure: 'The same, smooth', Time: duration(smooth.move), Ratio: '' },
])
