import type { Meta, StoryObj } from '@storybook/react-vite'
import { Draggable } from 'dollygrip'
import { controls, flag } from '../parts/controls.js'
import { drawn } from '../parts/drawn.js'
import { example } from '../parts/example.js'
import { Hint } from '../parts/Stage.js'
import { Cabinet } from './Cabinet.js'
import { Hinges } from './Hinges.js'
import { Pin } from './Pin.js'
import { Yard } from './Yard.js'

export default {
  title: 'Components/Draggable',
  component: Draggable,
  tags: ['autodocs'],
  ...controls({ enabled: flag(true), keyboard: flag(true), focusRing: flag(true) }),
  play: drawn,
} satisfies Meta

const hint = (dragging: string) => <Hint mouse="Tab and the arrows work too.">{dragging}</Hint>

/** Draggables nest: the drawer's constraint is in the cabinet's space. */
export const AlongAnAxis: StoryObj = example(
  'drag/Cabinet.tsx',
  Cabinet,
  hint('Pull the drawer, and slide the cabinet along the wall.'),
)

export const AroundAnAxis: StoryObj = example(
  'drag/Hinges.tsx',
  Hinges,
  hint('Swing the door, or spin the dial in steps of 15°.'),
)

export const OnAPlane: StoryObj = example(
  'drag/Yard.tsx',
  Yard,
  hint('Drag the crate. It slides along the outline, even round the inner corner.'),
)

export const OnASurface: StoryObj = example(
  'drag/Pin.tsx',
  Pin,
  hint('Drag the pin over the model. Where the pointer misses, it waits.'),
)
