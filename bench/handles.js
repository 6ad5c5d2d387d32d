import { inPage } from './inPage.js'
import { check, duration, ratio, report } from './measure.js'

const [idle, gizmo, straight, smooth] = await inPage('handles.page.jsx', async (call) => [
  await call('idleHandles'),
  await call('idleGizmo'),
  await call('editorMove', false),
  await call('editorMove', true),
])

check(
  idle.polylines === 1 && idle.calls.every((calls) => calls === 1000),
  'the handles do not share one path, or are not all drawn',
)
check(gizmo.calls === 1, 'the gizmo is not drawn')
check(straight.changes > 100 && smooth.changes > 100, 'the editor did not follow the pointer')
report('Handles: CPU time in Chromium', [
  {
    Measure: 'A frame of 1,000 idle draggables on one shared path',
    Time: duration(idle.ours),
    Ratio: `${ratio(idle.ours, idle.plain)} the cost of plain groups`,
  },
  {
    Measure: 'What an idle gizmo on 1,000 objects adds to a frame',
    Time: duration(gizmo.cost),
    Ratio: `${ratio(gizmo.cost, gizmo.bare)} a frame of those objects as empty groups`,
  },
  { Measure: 'An editor of 1,000 points: a move, its render and a frame', Time: duration(straight.move), Ratio: '' },
  { Measure: 'The same, smooth', Time: duration(smooth.move), Ratio: '' },
])
