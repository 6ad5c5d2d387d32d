import { straightInDegrees, type Leg } from './measure.js'

/** A line as its file gives it. Each position should be a longitude, a latitude and perhaps a height. */
export interface Track {
  name?: string
  /** The way between one segment and the next was not recorded. */
  segments: unknown[][]
  /** A great circle, unless the format says otherwise. */
  leg?: Leg
}

interface GeoObject {
  type?: string
  properties?: { name?: string } | null
  features?: unknown
  geometry?: unknown
  geometries?: unknown
  coordinates?: unknown
}

/** A request decodes XML as its declaration says, which `DOMParser` cannot. It gives null for broken XML. */
function loadXml(file: Blob): Promise<Document | null> {
  const url = URL.createObjectURL(file)
  const request = new XMLHttpRequest()
  request.open('GET', url)
  request.responseType = 'document'
  request.overrideMimeType('application/xml')
  request.send()
  return new Promise((resolve) =>
    request.addEventListener('loadend', () => {
      URL.revokeObjectURL(url)
      resolve(request.responseXML)
    }),
  )
}

/** Why a text is not XML, with the line if the browser gives it. */
function faultIn(text: string): string {
  if (!text.startsWith('<')) return text ? 'it is neither GPX nor GeoJSON in UTF-8.' : 'it is empty.'
  const fault = new DOMParser().parseFromString(text, 'text/xml').querySelector('parsererror')
  return `its XML is broken. ${(fault?.querySelector('div') ?? fault)?.textContent ?? 'Save it as UTF-8.'}`
}

function fromGpx(xml: Document): Track[] {
  if (xml.documentElement.localName !== 'gpx') throw new Error(`it is <${xml.documentElement.localName}>, not GPX.`)

  // The numbers stay as text, so that one that is mistyped can be named and not dropped.
  const childText = (parent: Element, name: string) =>
    [...parent.children].find((child) => child.localName === name)?.textContent.trim()
  const positionsIn = (segment: Element) =>
    [...segment.querySelectorAll('trkpt, rtept')].map((point) => [
      point.getAttribute('lon'),
      point.getAttribute('lat'),
      childText(point, 'ele'),
    ])
  return [...xml.querySelectorAll('trk'), ...xml.querySelectorAll('rte')].map((line) => {
    const segments = [...line.querySelectorAll('trkseg')]
    return { name: childText(line, 'name'), segments: (segments.length ? segments : [line]).map(positionsIn) }
  })
}

function fromGeoJson(given: unknown, name?: string): Track[] {
  const { type, properties, features, geometry, geometries, coordinates } = Object(given) as GeoObject
  function list(value: unknown, what = 'coordinates'): unknown[] {
    if (!Array.isArray(value)) throw new Error(`a ${type} in it has no list of “${what}”.`)
    return value
  }
  const outline = (polygon: unknown) => ({ name, segments: [list(list(polygon)[0] ?? [])] })
  switch (type) {
    case 'FeatureCollection':
      return list(features, 'features').flatMap((feature) => fromGeoJson(feature))
    case 'Feature':
      return geometry ? fromGeoJson(geometry, properties?.name) : []
    case 'GeometryCollection':
      return list(geometries, 'geometries').flatMap((part) => fromGeoJson(part, name))
    case 'LineString':
      return [{ name, segments: [list(coordinates)] }]
    case 'MultiLineString':
      return [{ name, segments: list(coordinates).map((segment) => list(segment)) }]
    case 'Polygon':
      return [outline(coordinates)]
    case 'MultiPolygon':
      return list(coordinates).map(outline)
    case 'Point':
    case 'MultiPoint':
      return []
    default:
      throw new Error(type ? `“${type}” is not a GeoJSON type.` : 'it is JSON, but lacks a GeoJSON “type”.')
  }
}

/** The tracks, routes and outlines in a GPX or GeoJSON file. */
export async function readTracks(file: Blob): Promise<Track[]> {
  const text = await file.text()
  if (/^\s*\{/.test(text)) return fromGeoJson(JSON.parse(text)).map((track) => ({ ...track, leg: straightInDegrees }))
  // XML allows nothing before its declaration, but templates leave blank lines there.
  const start = /^\s+</.test(text) ? new Uint8Array(await file.arrayBuffer()).indexOf('<'.charCodeAt(0)) : 0
  const xml = await loadXml(file.slice(start))
  if (!xml) throw new Error(faultIn(text.trim()))
  return fromGpx(xml)
}
