import { Box3, Matrix4, Vector3 } from 'three'
import { describe, expect, test } from 'vitest'
import { readShared } from '../support/data.js'
import { furnishedFlat, scannedRoom } from '../support/flats.js'
import { seeded } from '../support/random.js'
import { isSolid, loadBuilding } from '../support/trips.js'
import { visit } from '../support/visitor.js'

const real = (name) => {
  const known = readShared(`buildings/${name}`)
  return known && (async () => ({ ...known, model: await loadBuilding(name) }))
}
const zUpInMillimetres = {
  stage: new Matrix4().makeRotationX(Math.PI / 2).scale(new Vector3().setScalar(1000)),
  up: new Vector3(0, 0, 1),
  unitsPerMeter: 1000,
}

describe.each([
  ['fzk-haus', real('fzk-haus'), 500],
  ['inn', real('inn'), 500],
  ['recast-dungeon', real('recast-dungeon'), 500],
  ['a furnished flat, Z-up and in millimetres', () => furnishedFlat(seeded(1)), 100, zUpInMillimetres],
  ['a scan with holes', () => scannedRoom(seeded(1)), 100],
])('%s', { timeout: 240_000 }, (_, build, clicks, options) => {
  async function arrive() {
    const building = await build()
    const bounds = new Box3().setFromObject(building.model)
    return { ...building, bounds, visitor: visit(building.model, { filter: isSolid, ...options }) }
  }

  test.skipIf(!build)('every route arrives', async () => {
    const { visitor, routes } = await arrive()
    expect(visitor.routes(routes)).toEqual([])
    expect(visitor.crossings).toEqual([])
  })

  test.skipIf(!build)('teleports end upright, on the side that was seen, with a way out', async () => {
    const { visitor, spots } = await arrive()
    const { behind, faults, refused } = await visitor.teleports(spots, clicks, seeded(1))
    expect([...behind, ...visitor.crossings]).toEqual([])
    expect(faults.slice(Math.floor(0.005 * clicks))).toEqual([])
    expect(refused.length).toBeLessThanOrEqual(0.1 * clicks)
  })

  test.skipIf(!build)('random walks never shake, fall through or end trapped', async () => {
    const { visitor, spots } = await arrive()
    expect(visitor.wanders(spots, 8, seeded(2))).toEqual([])
    expect(visitor.wanders(spots, 2, seeded(3), { jumps: true })).toEqual([])
    expect(visitor.crossings).toEqual([])
  })

  test.skipIf(!build)('from a view of the whole, a visitor is set down on a floor, looking level', async () => {
    const { visitor, bounds } = await arrive()
    const random = seeded(4)
    const centre = bounds.getCenter(new Vector3())
    for (let i = 0; i < 6; i++) {
      const away = new Vector3(random(-1, 1), random(0.3, 1), random(-1, 1))
      away.setLength(1.5 * bounds.min.distanceTo(bounds.max))
      const end = visitor.comesIn(away.add(centre), centre, random)
      expect(end).toMatchObject({ fault: undefined, pitch: expect.closeTo(0, 6) })
    }
  })
})
