import { runBoxesOf } from '../dist/core/pick/RunBoxes.js'
import { inPage } from './inPage.js'
import { duration, ratio, report, weigh } from './measure.js'
import { countOf, models } from './picking.page.js'

const names = { terrain: '2M triangles', cloud: '5M points', shuffled: '2M triangles, shuffled' }
const [steady, first] = [[], []]

function bytesEach(name) {
  const model = models[name]()
  return weigh(() => runBoxesOf(model)?.boxes).bytes / countOf(model)
}

await inPage('picking.page.js', async (call) => {
  for (const [model, Model] of Object.entries(names)) {
    const { times, bvh, firstAfterIdle, longestTask, bvhBuild, bvhBytes } = await call('afterIdle', model)
    for (const [Pick, { time, plain }] of Object.entries(times)) {
      steady.push({
        Model,
        Pick,
        Time: duration(time),
        'Plain raycast': duration(plain),
        Faster: ratio(plain, time),
        'three-mesh-bvh': duration(bvh),
      })
    }
    const [cold, plainCold] = [await call('veryFirst', model, 'ours'), await call('veryFirst', model, 'plain')]
    first.push({
      Model,
      'Very first pick': duration(cold),
      'First plain raycast': duration(plainCold),
      Faster: ratio(plainCold, cold),
      'First pick after idle': duration(firstAfterIdle),
      'Longest task while preparing': duration(longestTask),
      'Bytes each': bytesEach(model).toFixed(2),
      "three-mesh-bvh's build": duration(bvhBuild),
      'Its bytes each': bvhBytes.toFixed(1),
    })
  }
})
report('Picking: with default options, after the page has been idle', steady)
report('Picking: what preparing costs', first)
