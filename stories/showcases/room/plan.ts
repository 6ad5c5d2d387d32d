// The app's own state: a list of pieces, which is plain JSON.
import type { FloorPlace, ItemChange, SurfacePlace } from 'dollygrip'
import { sift, type Format } from '../../parts/useStored.js'
import { furniture, type Kind } from './furniture.js'

export interface Piece {
  id: string
  kind: Kind
  /** A piece that is still on its way from the palette has none. */
  place?: FloorPlace
  /** Its place is in the piece's own space, so it goes wherever the piece does. */
  note?: { text: string; place?: SurfacePlace }
}

const piece = (id: string, kind: Kind, x: number, z: number, turns = 0): Piece => ({
  id,
  kind,
  place: { position: [x, 0, z], angle: turns * 2 * Math.PI },
})

export const furnished: Piece[] = [
  piece('sofa', 'Sofa', -1.9, -2.55),
  piece('rug', 'Rug', -1.9, -0.7),
  piece('armchair', 'Armchair', -2.7, 1.5, 3 / 8),
  piece('cabinet', 'Cabinet', 0.4, -2.75),
  { ...piece('table', 'Table', 2, -0.5), note: { text: 'Oil the top' } },
  piece('chair', 'Chair', 2, -1.2),
  piece('plant', 'Plant', -3.7, -2.7),
]

export function withChanges(pieces: Piece[], changes: ItemChange<FloorPlace>[]): Piece[] {
  const places = new Map(changes.map(({ id, value }) => [id, value]))
  return pieces.map((each) => (places.has(each.id) ? { ...each, place: places.get(each.id) } : each))
}

export const withNote = (pieces: Piece[], id: string, note: Piece['note']) =>
  pieces.map((each) => (each.id === id ? { ...each, note } : each))

const isTriple = (list: readonly number[]) => list.length === 3 && list.every(Number.isFinite)

const isPiece = ({ id, kind, place, note }: Piece) =>
  typeof id === 'string' &&
  Object.hasOwn(furniture, kind) &&
  isTriple(place!.position) &&
  Number.isFinite(place!.angle) &&
  typeof (note?.text ?? '') === 'string' &&
  (!note?.place || (isTriple(note.place.point) && isTriple(note.place.normal)))

export const layoutFormat: Format<Piece[]> = {
  initial: furnished,
  read: (stored) => sift(stored, isPiece),
  write: (pieces, unread) => [...pieces, ...unread],
}
