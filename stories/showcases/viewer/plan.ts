// A two-storey house, 10 m by 8 m, made of boxes.
import type { Triple } from 'dollygrip'
import { colors } from '../../parts/scenery.js'

type Span = [from: number, to: number]
/** Along the wall, then from the sill to the head. */
type Opening = [...Span, ...Span]

export interface Slab {
  size: Triple
  position: Triple
  color: string
  glass?: boolean
}

const STOREY = 2.88
const [PLASTER, OAK, WALNUT] = ['#f6f1e7', '#d9b382', '#9a6a43']

function slab(x: Span, y: Span, z: Span, color: string): Slab {
  return {
    size: [x, y, z].map(([a, b]) => b - a) as Triple,
    position: [x, y, z].map(([a, b]) => (a + b) / 2) as Triple,
    color,
  }
}

const door = (at: number): Opening => [at - 0.45, at + 0.45, 0, 2.1]
const pane = (at: number, width = 1.6): Opening => [at - width / 2, at + width / 2, 0.85, 2.2]

/** A wall along one axis, at `across` on the other, cut round its openings. */
function wall(
  along: 'x' | 'z',
  across: number,
  [start, end]: Span,
  storey: number,
  openings: Opening[],
  color = PLASTER,
): Slab[] {
  const piece = (span: Span, [low, high]: Span, half = 0.08, tint = color) => {
    const [y, thick]: Span[] = [
      [storey * STOREY + low, storey * STOREY + high],
      [across - half, across + half],
    ]
    return along === 'x' ? slab(span, y, thick, tint) : slab(thick, y, span, tint)
  }
  const pieces = openings.flatMap(([from, to, sill, head], i) => [
    piece([openings[i - 1]?.[1] ?? start, from], [0, STOREY]),
    piece([from, to], [head, STOREY]),
    ...(sill
      ? [
          piece([from, to], [0, sill]),
          piece([from, to], [sill, sill + 0.04], 0.12, WALNUT),
          { ...piece([from, to], [sill, head], 0.01, '#9fd0f0'), glass: true },
        ]
      : []),
  ])
  return [...pieces, piece([openings.at(-1)?.[1] ?? start, end], [0, STOREY])]
}

/** Boards over a white ceiling. */
const deck = (x: Span, z: Span) => [
  slab(x, [STOREY - 0.16, STOREY - 0.03], z, '#fff'),
  slab(x, [STOREY - 0.03, STOREY + 0.002], z, OAK),
]

function table(x: Span, z: Span, floor: number): Slab[] {
  const legs = x.flatMap((a, i) =>
    z.map((b, k) =>
      slab([a - 0.07 * i, a + 0.07 * (1 - i)], [floor, floor + 0.7], [b - 0.07 * k, b + 0.07 * (1 - k)], WALNUT),
    ),
  )
  return [slab(x, [floor + 0.7, floor + 0.75], z, WALNUT), ...legs]
}

export const doorways = [
  { name: 'front door', position: [2.4, 0, 4] as Triple, turn: 0, ajar: false },
  { name: 'lounge door', position: [0.5, 0, 2.4] as Triple, turn: Math.PI / 2, ajar: true },
  { name: 'bedroom door', position: [0.5, STOREY, -2.9] as Triple, turn: Math.PI / 2, ajar: false },
]

export function buildHouse(): Slab[] {
  return [
    slab([-16, 16], [-0.4, -0.15], [-14, 14], '#a9c98f'),
    slab([1.7, 3.1], [-0.2, -0.13], [4, 12], colors.sand),
    slab([-5.1, 5.1], [-0.2, 0], [-4.1, 4.7], OAK),
    ...[0, 1].flatMap((storey) => [
      ...wall('x', 4, [-5, 5], storey, [pane(-2.3, 2.8), storey ? pane(2.4) : door(2.4)]),
      ...wall('x', -4, [-5, 5], storey, [pane(-2.3, 2.8), pane(2.2)]),
      ...wall('z', -5, [-4.08, 4.08], storey, [pane(-2), pane(2)], storey ? '#dbe7f0' : '#dcebdf'),
      ...wall('z', 5, [-4.08, 4.08], storey, []),
      ...wall('z', 0.5, [-3.92, 3.92], storey, [door(storey ? -2.9 : 2.4)], '#f3dfc1'),
    ]),
    // The upper floor, round the stairwell, and its rail.
    ...deck([-4.92, 3.7], [-3.92, 3.92]),
    ...deck([3.7, 4.92], [-3.92, -2.48]),
    ...deck([3.7, 4.92], [2, 3.92]),
    slab([3.62, 3.7], [STOREY, STOREY + 0.95], [-2.48, 2.08], colors.teal),
    slab([3.7, 4.92], [STOREY, STOREY + 0.95], [2, 2.08], colors.teal),
    ...Array.from({ length: 16 }, (_, i) => [
      slab([3.72, 4.92], [0, 0.18 * i + 0.14], [1.72 - 0.28 * i, 2 - 0.28 * i], PLASTER),
      slab([3.7, 4.92], [0.18 * i + 0.14, 0.18 * i + 0.18], [1.72 - 0.28 * i, 2.02 - 0.28 * i], WALNUT),
    ]).flat(),
    // The roof.
    slab([-5.4, 5.4], [2 * STOREY, 2 * STOREY + 0.2], [-4.4, 4.4], PLASTER),
    // The hall.
    slab([1.5, 3], [0, 0.01], [-2.5, 2.8], '#c8553d'),
    slab([0.58, 0.62], [1.2, 2], [-1.2, 0.2], colors.blue),
    ...table([0.62, 1.05], [-1.2, 0.2], 0),
    // The lounge.
    slab([-4, -1], [0, 0.01], [0.3, 3.1], colors.gold),
    slab([-4.85, -4], [0, 0.45], [0.6, 2.9], colors.teal),
    slab([-4.9, -4.65], [0, 0.84], [0.55, 2.95], colors.teal),
    ...table([-3.4, -1.4], [-2.7, -1.6], 0),
    // The bedroom.
    slab([-4.9, -2.8], [STOREY, STOREY + 0.5], [-0.85, 0.85], colors.blue),
    slab([-4.85, -4.4], [STOREY + 0.5, STOREY + 0.62], [-0.7, 0.7], '#fff'),
    slab([-0.2, 0.42], [STOREY, STOREY + 2], [0.5, 2.6], WALNUT),
    ...table([-3.2, -1.6], [3.2, 3.85], STOREY),
    // Trees.
    ...[
      [-9, 6],
      [9, 2],
      [-8, -7],
      [7, -8],
    ].flatMap(([x, z]) => [
      slab([x - 0.15, x + 0.15], [-0.2, 2], [z - 0.15, z + 0.15], WALNUT),
      slab([x - 1.1, x + 1.1], [2, 4.2], [z - 1.1, z + 1.1], '#5d9c6b'),
    ]),
  ]
}
