// The sample room, and how a plan is stored.
import type { Triple } from 'dollygrip'
import { sift, type Format } from '../../parts/useStored.js'
import { catalogue, type Kind } from './catalogue.js'
import { isRoom } from './outline.js'
import type { Piece, Plan } from './plan.js'

const QUARTER = Math.PI / 2

function piece(id: string, kind: Kind, position: Triple, angle = 0, width = catalogue[kind].size[0]): Piece {
  const [, height, depth] = catalogue[kind].size
  return { id, kind, place: { position, angle, size: [width, height, depth] } }
}

/** An L with one corner cut off, so that there is a slanted wall to stand things against. */
// prettier-ignore
const outline: Triple[] = [[-4, 0, -3], [-4, 0, 3], [0.5, 0, 3], [0.5, 0, 1], [4, 0, 1], [4, 0, -1.85], [2, 0, -3]]

export const furnished: Plan = {
  outline,
  pieces: [
    piece('sofa', 'Sofa', [-1.7, 0, 0.1]),
    piece('armchair', 'Armchair', [-0.3, 0, 1.9], -1.25 * QUARTER),
    piece('rug', 'Rug', [-2, 0, 1.6]),
    piece('plant', 'Plant', [-3.7, 0, 2.7]),
    piece('fireplace', 'Fireplace', [-3.8, 0, 1.5], QUARTER),
    piece('cabinet', 'Cabinet', [-3.75, 0, -0.2], QUARTER),
    piece('side worktop', 'Worktop', [-3.7, 0, -1.8], QUARTER, 1.2),
    piece('corner worktop', 'Worktop', [-3.4, 0, -2.7], 0, 1.2),
    piece('corner cabinet', 'Wall cabinet', [-3.45, 1.45, -2.825], 0, 1.1),
    piece('sink', 'Sink', [-2.2, 0, -2.7]),
    piece('window', 'Window', [-2.2, 1.1, -3]),
    piece('cooker', 'Cooker', [-1.3, 0, -2.7]),
    piece('worktop', 'Worktop', [-0.7, 0, -2.7]),
    piece('wall cabinet', 'Wall cabinet', [-0.7, 1.45, -2.825]),
    piece('fridge', 'Fridge', [0.15, 0, -2.675]),
    piece('door', 'Door', [1.3, 0, -3]),
    piece('bay window', 'Window', [3, 1, -2.425], -Math.atan2(1.15, 2), 1.5),
    { ...piece('table', 'Table', [2.3, 0, -0.5]), note: { text: 'Oil the top' } },
    piece('lamp', 'Lamp', [2.75, 0.75, -0.6]),
    piece('chair', 'Chair', [2.1, 0, -0.95]),
    piece('second chair', 'Chair', [1.4, 0, -0.5], QUARTER),
  ],
}

/** A layout that is stored as a bare list of furniture is in the sample's outline, with these built in. */
const builtIn = [
  piece('fireplace', 'Fireplace', [-3.8, 0, 0], QUARTER),
  piece('left window', 'Window', [-2.4, 1.05, -3], 0, 1.5),
  piece('right window', 'Window', [0.2, 1.05, -3], 0, 1.5),
]

const isTriple = (list: readonly number[]) => list.length === 3 && list.every(Number.isFinite)

const isPiece = ({ id, kind, place, note, drawer = 0 }: Piece) =>
  typeof id === 'string' &&
  Object.hasOwn(catalogue, kind) &&
  isTriple(place!.position) &&
  Number.isFinite(place!.angle) &&
  (!place!.size || (isTriple(place!.size) && place!.size.every((length) => length > 0 && length < 100))) &&
  Number.isFinite(drawer) &&
  typeof (note?.text ?? '') === 'string' &&
  (!note?.place || (isTriple(note.place.point) && isTriple(note.place.normal)))

export const layoutFormat: Format<Plan> = {
  initial: furnished,
  read(stored) {
    const plan = Array.isArray(stored) ? { outline, pieces: [...stored, ...builtIn] } : (stored as Plan)
    if (!plan.outline.every(isTriple) || !isRoom(plan.outline)) throw new Error('The outline is not that of a room.')
    const { value: pieces, unread } = sift(plan.pieces, isPiece)
    return { value: { outline: plan.outline, pieces }, unread }
  },
  write: (plan, unread) => ({ ...plan, pieces: [...plan.pieces, ...unread] }),
}
