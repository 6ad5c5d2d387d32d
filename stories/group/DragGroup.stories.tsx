import type { Meta, StoryObj } from '@storybook/react-vite'
import { DragGroup } from 'dollygrip'
import { drawn } from '../parts/drawn.js'
import { fromFile } from '../parts/source.js'
import { Stage } from '../parts/Stage.js'
import { Crates } from './Crates.js'
import { Faders } from './Faders.js'

export default {
  title: 'Components/DragGroup',
  component: DragGroup,
  tags: ['autodocs'],
  play: drawn,
} satisfies Meta

/** Footprints keep the crates inside the floor and clear of each other, and they snap to its edges and to each other. */
export const OnAFloor: StoryObj = {
  parameters: fromFile('group/Crates.tsx'),
  render: () => (
    <Stage hint="Drag a crate. Shift and a click or a drag selects more, R turns, and Alt stops snapping.">
      <Crates />
    </Stage>
  ),
}

/** Sliders move together too, and stop where any one must. `snapToValues` makes the mark magnetic. */
export const LinkedSliders: StoryObj = {
  parameters: fromFile('group/Faders.tsx'),
  render: () => (
    <Stage hint="Drag an orange fader. Or Tab to the group: Page Down goes to the next, Space selects, and the arrows move.">
      <Faders />
    </Stage>
  ),
}
