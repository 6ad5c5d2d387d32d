import type { Meta, StoryObj } from '@storybook/react-vite'
import { DragGroup } from 'dollygrip'
import { controls, flag } from '../parts/controls.js'
import { drawn } from '../parts/drawn.js'
import { example } from '../parts/example.js'
import { Crates } from './Crates.js'
import { Faders } from './Faders.js'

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
  'Drag a crate. Shift and a click or a drag selects more, R turns, and Alt stops snapping.',
)

/** Sliders move together too, and stop where any one must. `snapToValues` makes the mark magnetic. */
export const LinkedSliders: StoryObj = example(
  'group/Faders.tsx',
  Faders,
  'Drag an orange fader. Or Tab to the group: Page Down goes to the next, Space selects, and the arrows move.',
)
