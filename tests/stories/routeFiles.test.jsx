// What the route scrubber reads from a file. Its XML is loaded by the browser.
import { expect, test } from 'vitest'
import { commands } from 'vitest/browser'
import { readRoutes } from '../../stories/showcases/route/readRoutes.js'
import { expectNear } from '../support/expect.js'
import { seeded } from '../support/random.js'

/** Kilometres in a degree of a great circle. */
const DEGREE = 111.195
const open = async (content) =>
  (await readRoutes(new File([content.type ? JSON.stringify(content) : content], 'route')))[0]
const point = (lat, height, lon = 14) =>
  `<trkpt lat="${lat}" lon="${lon}">${height === undefined ? '' : `<ele>${height}</ele>`}</trkpt>`
const gpx = (...segments) =>
  `<gpx xmlns="http://www.topografix.com/GPX/1/1"><trk>${segments.map((points) => `<trkseg>${points.join('')}</trkseg>`).join('')}</trk></gpx>`
const line = (...coordinates) => ({ type: 'LineString', coordinates })

test.each([
  ['over the pole, in GPX', gpx([point(60, 0, 0), point(-30, 0, 180)]), 150],
  ['across the date line, in GPX', gpx([point(0, 0, 179), point(0, 0, -179)]), 2],
  ['along a parallel, in GeoJSON', line([0, 60], [10, 60]), 5],
  ['the long way round, in GeoJSON', line([170, 0], [-170, 0]), 340],
  ['from edge to edge of the map', line([-180, 0], [180, 0]), 360],
  ['recorded over the date line', line([179.9, 0], [-179.9, 0]), 0.2],
  ['round the world', line([0, 0], [120, 0], [240, 0], [360, 0]), 360],
  ['with a decimal comma', gpx([point('46,50'), point(47)]), 0.5],
])('a route %s has its length on the globe', async (_, content, degrees) => {
  expect((await open(content)).metres / 1000).toBeCloseTo(degrees * DEGREE, 1)
})

test('noise in the heights of a flat walk adds neither distance nor climb', async () => {
  const random = seeded(1)
  const route = await open(line(...Array.from({ length: 5001 }, (_, i) => [i / 1000 / DEGREE, 0, 100 + random(-2, 2)])))
  expectNear([route.metres, route.climb], [5000, 0], 0.1)
})

test('the climb is from each valley to its summit, and none is made in a gap', async () => {
  const through = (from, heights) => heights.map((height, i) => point(from + i / 100, height))
  const route = await open(gpx(through(46, [100, 95, 150, 147, 200, 120, 160]), through(47, [900, 930, 900])))
  expect(route.climb).toBe(105 + 40 + 30)
})

test('missing heights are interpolated by distance, in a segment that has none too', async () => {
  const first = [point(46), point(46.01, 100), point(46.02), point(46.05, 500)]
  const route = await open(gpx(first, [point(46.06), point(46.08)], [point(46.1, 1000), point(46.2)]))
  expectNear(
    route.lines.flat().map(({ y }) => y),
    [100, 100, 200, 500, 600, 800, 1000, 1000],
    1e-6,
  )
})

test('a name is read in the encoding that its file declares', async () => {
  const named = (encoding) =>
    `<?xml version="1.0" encoding="${encoding}"?>${gpx([point(46), point(47)]).replace('<trk>', '<trk><name>Höhenweg é</name>')}`
  const codesOf = (text) => Array.from(text, (letter) => letter.charCodeAt(0))
  const files = [
    named('UTF-8'),
    new Uint8Array(codesOf(named('ISO-8859-1'))),
    new Uint16Array(codesOf(`\uFEFF${named('UTF-16')}`)),
  ]
  for (const file of files) expect((await open(file)).name).toBe('Höhenweg é')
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
  ['blue_hills.gpx', 15.39, 2, 8],
  // Its legs are a little longer than the great circle that they follow, which is 9,447 km.
  ['great-circle-basic.geojson', 9448, 0, 1],
])('%s is %d km long', async ([name, km, digits, segments], { skip }) => {
  const text = await commands.readSharedText(`tracks/${name}`)
  if (!text) skip()
  const route = await open(text)
  expect(route.metres / 1000).toBeCloseTo(km, digits)
  expect(route.lines).toHaveLength(segments)
})
