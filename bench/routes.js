import { DEFAULT_QUERY_FILTER, findPath } from 'navcat'
import { generateSoloNavMesh } from 'navcat/blocks'
import { getPositionsAndIndices } from 'navcat/three'
import { enter, floor, slab } from '../tests/support/building.js'
import { readShared } from '../tests/support/data.js'
import { furnishedFlat } from '../tests/support/flats.js'
import { seeded } from '../tests/support/random.js'
import { isSolid, loadBuilding, over, walkPair } from '../tests/support/trips.js'
import { judgeOf } from '../tests/support/visitor.js'
import { check, duration, ratio, report, used, weigh } from './measure.js'

const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))]

/** A navmesh for the default body, on cells of a third of its radius, as navcat's manual advises, or of a whole one. */
function navcatRoute(model, { from, to }, cellSize) {
  const meshes = []
  model.traverse((mesh) => mesh.isMesh && isSolid(mesh) && meshes.push(mesh))
  const [positions, indices] = getPositionsAndIndices(meshes)
  const cellHeight = 0.1
  const { navMesh } = generateSoloNavMesh(
    { positions, indices },
    {
      cellSize,
      cellHeight,
      walkableRadiusWorld: 0.25,
      walkableRadiusVoxels: Math.round(0.25 / cellSize),
      walkableClimbWorld: 0.3,
      walkableClimbVoxels: 3,
      walkableHeightWorld: 1.2,
      walkableHeightVoxels: 12,
      walkableSlopeAngleDegrees: 45,
      borderSize: 0,
      minRegionArea: 8,
      mergeRegionArea: 20,
      maxSimplificationError: 1.3,
      maxEdgeLength: 12,
      maxVerticesPerPoly: 5,
      detailSampleDistance: 6 * cellSize,
      detailSampleMaxError: cellHeight,
    },
  )
  const query = (pair) => findPath(navMesh, pair.from, pair.to, [0.5, 0.5, 0.5], DEFAULT_QUERY_FILTER)
  query({ from, to })
  return (pair) => {
    const end = query(pair).path.at(-1)?.position
    return !!end && Math.hypot(...end.map((each, i) => each - pair.to[i])) < 0.6
  }
}

/** The milliseconds of `walkTo` and of each frame after it, until the view stirs or the promise resolves. */
async function untilFirstStep({ controls, camera }, { from, to }, onFrame) {
  controls.setPose({ position: over(from) })
  for (let i = 0; i < 5; i++) controls.update(0.1)
  const pose = () => [...camera.position, ...camera.quaternion].map((each) => each.toFixed(4)).join()
  const before = pose()
  const times = []
  const timed = (run) => {
    const start = performance.now()
    run()
    times.push(performance.now() - start)
  }
  let arrived
  timed(() => void controls.walkTo(to).then((result) => (arrived = result)))
  while (arrived === undefined && pose() === before) {
    onFrame?.(times.length)
    timed(() => controls.update(1 / 60))
    await Promise.resolve()
  }
  const [call, ...frames] = times
  return { arrived, call, frames, work: times.reduce((sum, time) => sum + time) }
}

function flat() {
  const { model, spots } = furnishedFlat(seeded(1))
  return [
    'A furnished flat',
    model,
    spots.flatMap((from) => spots.filter((to) => to !== from).map((to) => ({ from, to }))),
  ]
}

const real = []
for (const name of ['fzk-haus', 'inn', 'recast-dungeon'])
  real.push([name, await loadBuilding(name), readShared(`pairs/${name}`)])
const buildings = [flat(), ...real.filter(([, model]) => model)]

const trips = []
const starts = []
for (const [name, model, pairs] of buildings) {
  const judge = judgeOf(model, isSolid)
  const visit = enter([model], { filter: isSolid })
  const walks = []
  for (const pair of pairs) {
    const { arrived, miss, length, crossings, fastestTurn } = await walkPair(visit, judge, pair)
    check(!crossings, `the eye crossed a surface on the way to ${pair.to.join()}`)
    if (arrived && miss < 0.6) walks.push({ detour: length / pair.length, fastestTurn })
  }
  const detours = walks.map(({ detour }) => detour)
  trips.push({
    Building: name,
    Arrives: `${walks.length} of ${pairs.length}`,
    'Length over the shortest known: 95%, worst': pairs[0].length
      ? [0.95, 1].map((share) => ratio(quantile(detours, share), 1)).join(', ')
      : '',
    'Fastest turn': `${Math.round(Math.max(...walks.map(({ fastestTurn }) => fastestTurn)))}°/s`,
  })

  const searches = []
  for (const pair of pairs) searches.push(await untilFirstStep(visit, pair))
  // The search has half of each frame, so the wait is longer than the work.
  const waits = searches.map(({ call, frames }) => call + ((frames.length - 1) * 1000) / 60 + (frames.at(-1) ?? 0))
  const frames = searches.flatMap((search) => search.frames)
  const peers = [0.25 / 3, 0.25].map((cellSize) => weigh(() => navcatRoute(model, pairs[0], cellSize), 3))
  const beside = ({ time, result }) =>
    `${duration(time)}, ${ratio(time, quantile(waits, 0.5))}, finds ${pairs.filter(result).length}`
  starts.push({
    Building: name,
    'First step: median, worst': [0.5, 1].map((share) => duration(quantile(waits, share))).join(', '),
    'A frame of searching: median, 99%': [0.5, 0.99].map((share) => duration(quantile(frames, share))).join(', '),
    'navcat, 8 cm cells': beside(peers[0]),
    'navcat, 25 cm cells': beside(peers[1]),
  })
}
report('Walking to a place', trips)
report("Time to the first step, beside navcat's build and first query", starts)

const island = slab([-30, 30], [4.8, 5], [-30, 30])
const cutOff = [
  ['An open site of 100 m', [floor(), island], [{ from: [0, 0, 0], to: [9, 5, 9] }]],
  ...real.flatMap(([name, model]) => {
    const pairs = readShared(`pairs/${name}.unreachable`)
    return pairs ? [[name, [model], pairs]] : []
  }),
]
const refusals = []
for (const [name, objects, pairs] of cutOff) {
  const visit = enter(objects)
  const searches = []
  let bytes = 0
  for (const pair of pairs) {
    searches.push(await untilFirstStep(visit, pair))
    const before = used()
    await untilFirstStep(visit, pair, (frame) => frame % 20 || (bytes = Math.max(bytes, used() - before)))
  }
  check(
    searches.every(({ arrived }) => arrived === false),
    'a goal that is cut off was not refused',
  )
  refusals.push({
    Building: name,
    'Longest search': duration(Math.max(...searches.map(({ work }) => work))),
    Memory: `${(bytes / 1e6).toFixed(1)} MB`,
  })
}
report('Refusing a goal that cannot be reached', refusals)
