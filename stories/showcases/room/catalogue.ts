// What can be put in the room: how each kind looks, and the rules that it moves by.
import type { OnFloorOptions, OnWallOptions, Triple } from 'dollygrip'
import type { ComponentType } from 'react'
import { Door, Fireplace, Window } from './fittings.js'
import { Armchair, Bed, Cabinet, Chair, Lamp, Plant, Rug, Sofa, Table, type Sized } from './furniture.js'
import { Cooker, Fridge, Sink, WallCabinet, Worktop } from './kitchen.js'

interface Entry extends Sized {
  Model: ComponentType<Sized & { isOpen?: boolean }>
  floor?: OnFloorOptions
  /** With this, it hangs on a wall. */
  wall?: OnWallOptions
}

// prettier-ignore
const rectangle = (x: number, z: number, width: number, depth: number) =>
  [[-1, -1], [1, -1], [1, 1], [-1, 1]].map(([i, j]): Triple => [x + (i * width) / 2, 0, z + (j * depth) / 2])

// A chair's seat goes under a table, between its legs, until the chair's back meets the top.
const legs = [-0.62, 0.62].flatMap((x) => [-0.32, 0.32].map((z) => ({ footprint: rectangle(x, z, 0.06, 0.06) })))
const tableParts = [{ span: [0.7, 0.75] }, ...legs]
const chairParts = [{ span: [0, 0.48] }, { footprint: rectangle(0, -0.195, 0.45, 0.06) }]

// prettier-ignore
const entries = {
  Sofa: { Model: Sofa, size: [2.1, 0.85, 0.9], floor: { resize: { min: [1.3, 0.85, 0.9], max: [3.3, 0.85, 0.9] } } },
  Armchair: { Model: Armchair, size: [0.9, 0.85, 0.9] },
  Table: { Model: Table, size: [1.4, 0.75, 0.8], floor: { top: true, parts: tableParts } },
  Chair: { Model: Chair, size: [0.45, 0.9, 0.45], floor: { parts: chairParts } },
  Lamp: { Model: Lamp, size: [0.36, 0.6, 0.36], floor: { stacks: true } },
  Door: { Model: Door, size: [0.95, 2.1, 0.06], wall: { through: true } },
  Window: { Model: Window, size: [1.2, 1.1, 0.06], wall: { through: true, elevation: [0.5, 1.2], resize: { min: [0.5, 0.5, 0.06], max: [3, 1.3, 0.06] } } },
  Worktop: { Model: Worktop, size: [0.6, 0.9, 0.6], floor: { top: true, resize: { min: [0.3, 0.9, 0.6], max: [3, 0.9, 0.6] } } },
  'Wall cabinet': { Model: WallCabinet, size: [0.6, 0.7, 0.35], wall: { elevation: 1.45, resize: { min: [0.3, 0.4, 0.35], max: [2.4, 1, 0.35] } } },
  Sink: { Model: Sink, size: [1.2, 0.9, 0.6], floor: { resize: { min: [0.6, 0.9, 0.6], max: [1.8, 0.9, 0.6] } } },
  Cooker: { Model: Cooker, size: [0.6, 0.9, 0.6] },
  Fridge: { Model: Fridge, size: [0.7, 1.9, 0.65] },
  Cabinet: { Model: Cabinet, size: [1.2, 0.9, 0.5], floor: { top: true } },
  Bed: { Model: Bed, size: [1.4, 0.9, 2.1] },
  Plant: { Model: Plant, size: [0.5, 1.25, 0.5] },
  Rug: { Model: Rug, size: [2.4, 0.02, 1.6], floor: { solid: false, resize: { min: [0.6, 0.02, 0.6], max: [5, 0.02, 5] } } },
  Fireplace: { Model: Fireplace, size: [1.4, 2.5, 0.4], wall: {} },
} satisfies Record<string, Entry>

export type Kind = keyof typeof entries
export const catalogue: Record<Kind, Entry> = entries
