import type { Meta, StoryObj } from '@storybook/react-vite'
import { DragGroup } from 'dollygrip'
import { controls, flag } from '../parts/controls.js'
import { drawn } from '../parts/drawn.js'
import { example } from '../parts/example.js'
import { Hint } from '../parts/Stage.js'
import { Crates } from './Crates.js'
import { Faders } from './Faders.js'
import { Kitchen } from './Kitchen.js'

export default {
  title: 'Components/DragGroup',
  component: DragGroup,
  tags: ['autodocs'],
  ...controls({ marquee: flag(true), additive: flag(false) }),
  play: drawn,
} satisfies Meta

/** Footprints keep the crates inside the floor and clear of each other, and they snap to its edges and to each other. */
export const OnAFloor: StoryObj = example(
  'group/Crates.tsx',
  Crates,
  <Hint
    mouse="Shift and a click or a drag selects more, R turns, and Alt stops snapping. By keyboard, Tab to the crates: Page Down goes to the next, and the arrows move."
    touch="It snaps to the edges and to the others."
  >
    Drag a crate.
  </Hint>,
)

/** Items block each other only at their own heights. The lamp rides on what it stands on, and two units can be resized. */
export const InAKitchen: StoryObj = example(
  'group/Kitchen.tsx',
  Kitchen,
  <Hint mouse="By keyboard, Tab to the items or the cubes: Page Down goes to the next, and the arrows move.">
    Slide the wall cabinet, or pull one of its cubes. Put the lamp on the worktop, then move that unit.
  </Hint>,
)

/** Sliders move together too, and stop where any one must. `snapToValues` makes the mark magnetic. */
export const LinkedSliders: StoryObj = example(
  'group/Faders.tsx',
  Faders,
  <Hint mouse="Or Tab to the group: Page Down goes to the next, Space selects, and the arrows move.">
    Drag an orange fader.
  </Hint>,
)
