import type { Fix } from './measure.js'
import { readTracks } from './readTracks.js'
import { Route } from './Route.js'

/** Terrain models write these, or a height that nothing reaches, where they have none. */
const NO_DATA = [-9999, 32767, 65535, 99999]
const isNoData = (height: number) => NO_DATA.includes(height) || height < -12_000 || height > 1e6

/** Spreadsheets quote their numbers, and many countries write a decimal comma. */
function toNumber(part: unknown): number {
  if (typeof part === 'number') return part
  return typeof part === 'string' && part.trim() ? Number(part.replace(',', '.')) : NaN
}

/** `where` names the point, for an error. */
function toFix(position: unknown, where: string): Fix {
  const parts: unknown[] = Array.isArray(position) ? position : []
  const [lon, lat, height] = [0, 1, 2].map((i) => toNumber(parts[i]))
  if (!(Math.abs(lon) <= 360 && Math.abs(lat) <= 90)) {
    const shown = JSON.stringify(parts.length ? parts.slice(0, 2) : position)
    throw new Error(`${where} is ${shown}, not a longitude and a latitude in degrees.`)
  }
  const written = parts[2] ?? ''
  if (written === '') return { place: [lon, lat] }
  if (Number.isNaN(height))
    throw new Error(`${where} has the height ${JSON.stringify(written)}, not a number of metres.`)
  if (typeof written === 'string' && /^\s*-?[1-9]\d{0,2},\d{3}\s*$/.test(written)) {
    throw new Error(
      `${where} has the height "${written}", whose comma could mark thousands or decimals. Use a point, or nothing.`,
    )
  }
  return { place: [lon, lat], height: isNoData(height) ? undefined : height }
}

/** The routes in a GPX or GeoJSON file. */
export async function readRoutes(file: File): Promise<Route[]> {
  const routes: Route[] = []
  for (const track of await readTracks(file)) {
    const name = String(track.name || `Route ${routes.length + 1}`)
    let count = 0
    const segments = track.segments
      .map((segment) => segment.map((position) => toFix(position, `point ${++count} of “${name}”`)))
      .filter((segment) => segment.length > 1)
    if (segments.length) routes.push(new Route(name, segments, track.leg))
  }
  if (!routes.length) throw new Error('it holds no track, route or line of two points or more.')
  return routes
}
