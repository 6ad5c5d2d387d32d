import { Group } from 'three'
import { GLTFExporter } from 'three/examples/jsm/exporters/GLTFExporter.js'
import { screen } from '@testing-library/react'
import { describe, expect, test } from 'vitest'
import * as showcases from '../../stories/showcases/Showcases.stories.tsx'
import { slab } from '../support/building.js'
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
  await holdUntil('w', () => expect(app.camera.position.z).toBeLessThan(9.5))
})

describe('Walkthrough', { timeout: 120_000 }, () => {
  test('it climbs the stairs, is stopped by a door until that opens, and teleports from orbit', async () => {
    const app = await openStory(showcases, 'Walkthrough')
    const { position } = app.camera
    await mouse.move([400, 300])
    await holdUntil('d', () => expect(position.x).toBeGreaterThan(4.5))
    await holdUntil('w', () => expect(position.z).toBeLessThan(-3.6))
    await app.settle()
    expect(position.y).toBeCloseTo(4.48, 2)

    position.set(2, position.y, -2.9)
    app.camera.rotation.set(0, Math.PI / 2, 0)
    await keys.down('w')
    await eventually(() => expect(position.x).toBeLessThan(0.9))
    await keys.up('w')
    await app.settle()
    expect(position.x).toBeGreaterThan(0.75)
    await mouse.click([400, 300])
    await holdUntil('w', () => expect(position.x).toBeLessThan(-0.5))

    await app.click('orbit')
    await app.settle()
    await mouse.doubleClick(app.at([2.4, -0.13, 6]))
    await app.settle()
    expectNear(position, [2.4, 1.47, 6], 0.1)
  })

  test('it opens a dropped .glb, and names what is wrong with a bad one', async () => {
    const app = await openStory(showcases, 'Walkthrough')
    const glb = await new GLTFExporter().parseAsync(new Group().add(slab([96, 104], [6, 7], [-4, 4])), { binary: true })
    const external = {
      asset: { version: '2.0' },
      scenes: [{ nodes: [0] }],
      nodes: [{ mesh: 0 }],
      meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
      accessors: [{ bufferView: 0, componentType: 5126, count: 3, type: 'VEC3', min: [0, 0, 0], max: [1, 1, 1] }],
      bufferViews: [{ buffer: 0, byteLength: 36 }],
      buffers: [{ uri: 'house.bin', byteLength: 36 }],
    }
    for (const [content, cause] of [
      ['', 'it is empty'],
      ['solid cube', 'it is not a glTF file'],
      [glb.slice(0, glb.byteLength - 500), 'it is cut short'],
      [JSON.stringify(external), 'it needs another file, house.bin'],
      ['{"asset":{"version":"2.0"}}', 'it holds no meshes'],
    ]) {
      dropFile('<b>.glb', content)
      await eventually(() => expect(screen.getByRole('alert').textContent).toContain(`Cannot open <b>.glb: ${cause}`))
    }
    expect(app.find('front door')).toBeDefined()

    dropFile('deck.glb', glb)
    await eventually(() => expect(app.find('front door')).toBeUndefined())
    await app.settle()
    await mouse.doubleClick(app.at([101, 7, 1]))
    await app.settle()
    expectNear(app.camera.position, [101, 8.6, 1], 0.1)
  })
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
    expect(app.readOut()).toContain('3.34 km')
  })
})
