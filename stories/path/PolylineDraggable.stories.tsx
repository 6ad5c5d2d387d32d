import type { Meta, StoryObj } from '@storybook/react-vite'
import { PolylineDraggable, type Triple } from 'dollygrip'
import { useState } from 'react'
import { choice, controls, flag, range, text } from '../parts/controls.js'
import { drawn } from '../parts/drawn.js'
import { example } from '../parts/example.js'
import { Label } from '../parts/scenery.js'
import { Hint, Panel } from '../parts/Stage.js'
import { Coaster } from './Coaster.js'
import { Knot } from './Knot.js'
import { dial, Range } from './Range.js'
import { Regions } from './Regions.js'
import { Stairs } from './Stairs.js'
import { Toolpath } from './Toolpath.js'

export default {
  title: 'Components/PolylineDraggable',
  component: PolylineDraggable,
  tags: ['autodocs'],
  play: drawn,
} satisfies Meta

const captionAt = (position: Triple, caption: string) => (
  <Label position={position}>
    <output>{caption}</output>
  </Label>
)

const hours = [0, 3, 6, 9, 12, 15, 18, 21, 24].map((hour) => (
  <Label
    key={hour}
    position={dial
      .pointAt((dial.length * hour) / 24)
      .multiplyScalar(0.76)
      .toArray()}
  >
    {hour}:00
  </Label>
))

function ToolpathWithPlace() {
  const [segment, setSegment] = useState(605_000)
  return (
    <>
      <Toolpath onChange={(_, location) => setSegment(location.segment)} />
      <Panel>
        <output>
          segment {segment.toLocaleString('en')} of 1,000,000 · layer {Math.floor(segment / 25_000) + 1}
        </output>
      </Panel>
    </>
  )
}

export const Staircase: StoryObj = {
  ...example(
    'path/Stairs.tsx',
    Stairs,
    <Hint mouse="Escape cancels a drag. Tab and the arrows work too.">
      Drag the ball up the stairs, or drag elsewhere to orbit.
    </Hint>,
  ),
  ...controls({
    closed: flag(false),
    step: range(0, 0, 2),
    snapToVertices: flag(false),
    clickToMove: flag(false),
    min: choice(undefined, 1, 2, 4),
    max: choice(undefined, 4, 6, 8),
    jumpDistance: range(48, 0, 200, 4),
    enabled: flag(true),
    keyboard: flag(true),
    focusRing: flag(true),
    'aria-label': text('Place on the stairs'),
  }),
}

/** The dot product splits the plane in three. `closestOnSegment` gives the same answer as the handle. */
export const ThreeRegions: StoryObj = example(
  'path/Regions.tsx',
  () => <Regions caption={(caption) => captionAt([0, -3, 0], caption)} />,
  <Hint
    mouse="Move the pointer to see its projection. Drag the handle, and it goes to that same place."
    touch="Drag the handle. It goes to the point of the line that is nearest to your finger."
  />,
)

export const KnotInPerspective: StoryObj = example(
  'path/Knot.tsx',
  Knot,
  'Drag the bead through the crossings: it keeps to its strand. Drag elsewhere to orbit.',
)

/** Each handle's value is the other's limit. */
export const TwoHandles: StoryObj = example(
  'path/Range.tsx',
  () => (
    <Range
      caption={(caption) => (
        <>
          {hours}
          {captionAt([0, 0, 0], caption)}
        </>
      )}
    />
  ),
  <Hint mouse="Tab and the arrows work too.">Drag either end, or press the track. The ends cannot cross.</Hint>,
)

/** `align` turns the handle along its path, and keeps the cart's wheels on the rails through the loop. */
export const CartOnALoop: StoryObj = example(
  'path/Coaster.tsx',
  Coaster,
  'Drag the cart round the loop. Drag elsewhere to orbit.',
)

export const MillionSegments: StoryObj = example(
  'path/Toolpath.tsx',
  ToolpathWithPlace,
  'Drag the nozzle along its layer, or press another layer. Drag the background to orbit.',
)
