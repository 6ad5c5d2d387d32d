import { screen } from '@testing-library/react'
import { describe, expect, onTestFinished, test } from 'vitest'
import { page } from 'vitest/browser'
import * as showcases from '../../stories/showcases/Showcases.stories.tsx'
import { expectNear } from '../support/expect.js'
import { keys, mouse } from '../support/input.js'
import { dropFile, eventually, openStory } from '../support/story.jsx'

async function holdUntil(key, assertion) {
  await keys.down(key)
  await eventually(assertion)
  await keys.up(key)
}

test('Harbour: the boat lifts the bridge, and the camera flies', async () => {
  const app = await openStory(showcases, 'Harbour')
  expect(app.readOut()).toBe('bridge 33°')
  await app.drag([app.find('handle').position, [0, 0.1, 1.8], [0, 0.1, 0]])
  expect([app.readOut(), app.find('leaf 1').rotation.z]).toEqual(['bridge 63°', -1.1])
  await holdUntil('w', () => expect(app.camera.position.z).toBeLessThan(11.5))
})

test('Harbour: on an upright phone the boat is in view at both ends of its way', async () => {
  await page.viewport(375, 600)
  onTestFinished(() => page.viewport(800, 600))
  const app = await openStory(showcases, 'Harbour')
  screen.getByRole('slider').focus()
  for (const key of ['Home', 'End']) {
    await keys.press(key)
    await app.settle()
    expectNear([app.at(app.centreOf('handle'))[0]], [375 / 2], 375 / 2 - 10)
  }
})

test('Harbour: a phone that is turned shows what it would have opened with', async () => {
  onTestFinished(() => page.viewport(800, 600))
  const app = await openStory(showcases, 'Harbour')
  const start = () => app.at([-3.5, 0.1, 5])
  const wide = start()
  await page.viewport(375, 600)
  await eventually(() => expectNear([start()[0]], [50], 40))
  await page.viewport(800, 600)
  await eventually(() => expectNear(start(), wide, 1))
})

describe('Route scrubber', () => {
  test('a drag moves the read-out, and is undone in one step', async () => {
    const app = await openStory(showcases, 'RouteScrubber')
    const before = app.readOut()
    const [x, y] = app.at(app.centreOf('handle'))
    await mouse.drag([x, y], [x - 10, y + 30], [x - 10, y + 60])
    await eventually(() => expect(app.readOut()).not.toBe(before))
    await app.click('Undo')
    await eventually(() => expect(app.readOut()).toBe(before))
  })

  test('Follow centres the marker, waits during a drag, and keeps up with the keys', async () => {
    const app = await openStory(showcases, 'RouteScrubber')
    const marker = () => app.at(app.centreOf('handle'))
    const { left, top, width, height } = app.state.gl.domElement.getBoundingClientRect()
    const [x, y] = [left + width / 2, top + height / 2]
    await app.click('Follow')
    await eventually(() => expectNear(marker(), [x, y], 0.5))
    await app.settle()
    const [start, before] = [app.camera.position.clone(), app.readOut()]
    await mouse.down([x, y])
    await mouse.move([x, y + 5], [x - 5, y + 30], [x - 10, y + 60])
    await app.settle()
    expect(app.readOut()).not.toBe(before)
    expectNear(app.camera.position, start, 0.05)
    await mouse.up()
    await eventually(() => expectNear(marker(), [x, y], 0.5))
    const dragged = app.readOut()
    await keys.press('ArrowRight')
    await app.settle()
    expect(app.readOut()).not.toBe(dragged)
    expectNear(marker(), [x, y], 0.5)
  })

  test('the arrows stay with the marker after a click on Follow, and its end shows the whole route again', async () => {
    const app = await openStory(showcases, 'RouteScrubber')
    const overview = app.camera.position.clone()
    screen.getByRole('slider').focus()
    await app.click('Follow')
    await keys.press('ArrowRight')
    await eventually(() => expect(app.readOut()).toMatch(/^0.12 of/))
    await eventually(() => expect(app.camera.position.distanceTo(overview)).toBeGreaterThan(2))
    await app.click('Follow')
    await eventually(() => expectNear(app.camera.position, [...overview], 0.01))
  })

  test('the marker hops a gap that is not drawn, and starts again on each file and route, with the focus kept', async () => {
    const app = await openStory(showcases, 'RouteScrubber')
    // prettier-ignore
    const coordinates = [[[0, 0], [0.045, 0]], [[0.2, 0], [0.245, 0]]]
    const track = { type: 'MultiLineString', coordinates }
    const file = JSON.stringify({ type: 'GeometryCollection', geometries: [track, track] })
    const shows = (km) => eventually(() => expect(app.readOut()).toBe(`${km} of 10.01 km · no elevation`))
    dropFile('route', file)
    await shows('0.00')
    await app.settle()
    expect(app.find('route').geometry.attributes.instanceStart.count).toBe(2)
    const start = app.centreOf('handle')
    await mouse.click(app.at([0, start.y, 0]))
    await app.drag([start, [-1, start.y, 0]])
    await shows('5.00')
    expect(app.centreOf('handle').x).toBeLessThan(-3)
    await keys.press('ArrowRight')
    await shows('5.10')
    dropFile('route', file)
    await shows('0.00')

    await keys.press('End')
    await shows('10.01')
    screen.getByRole('combobox').focus()
    await keys.press('ArrowDown')
    await shows('0.00')
    expect(document.activeElement).toBe(screen.getByRole('combobox'))
  })

  test('a newly opened route is framed, wherever the view was', async () => {
    const app = await openStory(showcases, 'RouteScrubber')
    await mouse.down([100, 150], 'right')
    await mouse.move([700, 450])
    await mouse.up('right')
    dropFile('route', '{ "type": "LineString", "coordinates": [[0, 0], [1, 0]] }')
    const [west, east] = [-5, 5].map((x) => () => app.at([x, 0, 0])[0])
    await eventually(() => expectNear([west(), east()], [100, 700], 99))
  })

  // A hundredth of a degree of latitude is 1.112 km.
  const gpx = (kind, points) =>
    `\uFEFF\r\n<?xml version="1.0"?><gpx xmlns="http://www.topografix.com/GPX/1/1">${kind === 'trk' ? `<trk><trkseg>${points}</trkseg></trk>` : `<rte>${points}</rte>`}</gpx>`
  test('it opens GPX and GeoJSON as they come, and says why it cannot open others', async () => {
    const app = await openStory(showcases, 'RouteScrubber')
    const line = (coordinates) => JSON.stringify({ type: 'LineString', coordinates })
    for (const [content, readOut] of [
      [
        gpx('trk', '<trkpt lat="46" lon="14"/><trkpt lat="46.01" lon="14"><ele>900</ele></trkpt>'),
        '0.00 of 1.11 km · elevation 900 m',
      ],
      [gpx('rte', '<rtept lat="46" lon="14"/><rtept lat="46.02" lon="14"/>'), '0.00 of 2.22 km · no elevation'],
      [gpx('rte', '<rtept lat="46" lon="14"/><rtept lat="46.00003" lon="14"/>'), '0.0 of 3.3 m · no elevation'],
      [
        line([
          [179.99, 60, 5],
          ['-179.95', '60', '5'],
        ]),
        '0.00 of 3.34 km · elevation 5 m',
      ],
    ]) {
      dropFile('route', content)
      await eventually(() => expect(app.readOut()).toBe(readOut))
    }
    for (const [content, cause] of [
      [
        line([
          [500000, 5100000],
          [500100, 5100000],
        ]),
        'point 1 of “Route 1” is [500000,5100000], not a longitude',
      ],
      ['<gpx><trk></gpx>', 'its XML is broken'],
      ['<kml/>', 'it is <kml>, not GPX'],
      ['{"type":"Point","coordinates":[1,2]}', 'it holds no track'],
      ['lat,lon', 'neither GPX nor GeoJSON'],
    ]) {
      dropFile('route', content)
      await eventually(() => expect(screen.getByRole('alert').textContent).toContain(cause))
    }
    await app.click('Dismiss')
    expect(screen.queryByRole('alert')).toBeNull()
    expect(app.readOut()).toContain('3.34 km')
  })
})
