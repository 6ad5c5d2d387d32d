// The app's own state, which is plain JSON, and the edits that can be made to it.
import type { FloorPlace, ItemChange, SurfacePlace, Triple } from 'dollygrip'
import { catalogue, type Kind } from './catalogue.js'

export interface Piece {
  id: string
  kind: Kind
  /** A piece that is still on its way from the palette has none. */
  place?: FloorPlace
  /** Its place is in the piece's own space, so it goes wherever the piece does. */
  note?: { text: string; place?: SurfacePlace }
  /** How far a cabinet's drawer is out, in metres. */
  drawer?: number
  /** Of a door. */
  isOpen?: boolean
}

export interface Plan {
  outline: Triple[]
  pieces: Piece[]
}

export type Edit = (plan: Plan) => Plan

export const sizeOf = ({ kind, place }: Piece) => place?.size ?? catalogue[kind].size

const withPieces =
  (change: (pieces: Piece[]) => Piece[]): Edit =>
  (plan) => ({ ...plan, pieces: change(plan.pieces) })

export const add = (piece: Piece) => withPieces((pieces) => [...pieces, piece])

export const remove = (ids: string[]) => withPieces((pieces) => pieces.filter(({ id }) => !ids.includes(id)))

export const update = (id: string, fields: Partial<Piece>) =>
  withPieces((pieces) => pieces.map((piece) => (piece.id === id ? { ...piece, ...fields } : piece)))

export function move(changes: ItemChange<FloorPlace>[]): Edit {
  const places = new Map(changes.map(({ id, value }) => [id, value]))
  return withPieces((pieces) =>
    pieces.map((piece) => (places.has(piece.id) ? placed(piece, places.get(piece.id)!) : piece)),
  )
}

/** A piece that is resized stretches its note's place too, or the pin could be left in the air. */
function placed(piece: Piece, place: FloorPlace): Piece {
  const { note } = piece
  if (!note?.place) return { ...piece, place }
  const [before, after] = [sizeOf(piece), sizeOf({ ...piece, place })]
  const point = note.place.point.map((length, i) => length * (after[i] / before[i])) as Triple
  return { ...piece, place, note: { ...note, place: { ...note.place, point } } }
}
