// @vitest-environment jsdom
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { readRoutes } from '../../stories/showcases/route/readRoutes.js'

/** Kilometres in a degree of a great circle. */
const DEGREE = 111.195
const open = async (content) => {
  const text = typeof content === 'string' ? content : JSON.stringify(content)
  return (await readRoutes({ text: async () => text }))[0]
}
const point = (lat, height) =>
  `<trkpt lat="${lat}" lon="14">${height === undefined ? '' : `<ele>${height}</ele>`}</trkpt>`
const gpx = (...segments) =>
  `<gpx xmlns="http://www.topografix.com/GPX/1/1"><trk>${segments.map((points) => `<trkseg>${points.join('')}</trkseg>`).join('')}</trk></gpx>`
const line = (...coordinates) => ({ type: 'LineString', coordinates })

test.each([
  ['over the pole', line([0, 60], [180, -30]), 150],
  ['across the date line', line([179, 0], [-179, 0]), 2],
  ['round the world', line([0, 0], [120, 0], [240, 0], [360, 0]), 360],
  ['with a decimal comma', gpx([point('46,50'), point(47)]), 0.5],
])('a route %s has its length on the globe', async (_, content, degrees) => {
  expect((await open(content)).metres / 1000).toBeCloseTo(degrees * DEGREE, 1)
})

test('a gap is not counted, and holds no place', async () => {
  const route = await open(gpx([point(46), point(46.05)], [point(46.2)], [point(46.4), point(46.45)]))
  expect(route.metres / 1000).toBeCloseTo(0.1 * DEGREE, 3)
  const share = (along) => along / route.path.length
  expect(share(route.outOfGap(0.4 * route.path.length))).toBeCloseTo(1 / 9)
  expect(share(route.outOfGap(0.6 * route.path.length))).toBeCloseTo(8 / 9)
  expect(share(route.alongAt(0.75 * route.metres))).toBeCloseTo(17 / 18)
})

test.each(['-3.4e38', -9999, -32768, ''])(
  'a height of %j is no data, and is taken from its neighbour',
  async (height) => {
    const route = await open(gpx([point(46, '900,5'), point(46.01, height), point(46.02, 900.5)]))
    expect(route.lines[0].map(({ y }) => y)).toEqual([900.5, 900.5, 900.5])
    expect(route.missingHeights).toBe(1)
  },
)

test.each([
  [gpx([point(46), point('abc'), point(47)]), 'point 2 of “Route 1” is ["14","abc"], not a longitude'],
  [gpx([point(46), point('46 30')]), '"46 30"'],
  [gpx([point(46), point('')]), 'point 2'],
  [gpx([point(46, '3000 ft'), point(47)]), 'has the height "3000 ft"'],
  [gpx([point(46, '1,234'), point(47)]), 'thousands or decimals'],
  [{ type: 'FeatureCollection' }, 'a FeatureCollection in it has no list of “features”'],
  [{ type: 'FeatureCollection', features: [null] }, 'lacks a GeoJSON “type”'],
  [{ type: 'LineString' }, 'no list of “coordinates”'],
  [{ type: 'Topology' }, '“Topology” is not a GeoJSON type'],
  [line(14, 46), 'point 1 of “Route 1” is 14, not'],
])('bad file %# names its fault', async (content, cause) => {
  await expect(open(content)).rejects.toThrow(cause)
})

test.for([
  // One of its nine segments is a lone point.
  ['blue_hills.gpx', 15.48, 2, 8],
  ['great-circle-basic.geojson', 9447, 0, 1],
])('%s is %d km long', async ([name, km, digits, segments], { skip }) => {
  const file = join(import.meta.dirname, '../../../shared/data/tracks', name)
  if (!existsSync(file)) skip()
  const route = await open(readFileSync(file, 'utf8'))
  expect(route.metres / 1000).toBeCloseTo(km, digits)
  expect(route.lines).toHaveLength(segments)
})
