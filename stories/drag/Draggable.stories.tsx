import type { Meta, StoryObj } from '@storybook/react-vite'
import { Draggable } from 'dollygrip'
import { controls, flag } from '../parts/controls.js'
import { drawn } from '../parts/drawn.js'
import { example } from '../parts/example.js'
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

const byKeys = 'Tab and the arrows work too.'

/** Draggables nest: the drawer's constraint is in the cabinet's space. */
export const AlongAnAxis: StoryObj = example(
  'drag/Cabinet.tsx',
  Cabinet,
  `Pull the drawer, and slide the cabinet along the wall. ${byKeys}`,
)

export const AroundAnAxis: StoryObj = example(
  'drag/Hinges.tsx',
  Hinges,
  `Swing the door, or spin the dial in steps of 15°. ${byKeys}`,
)

export const OnAPlane: StoryObj = example(
  'drag/Yard.tsx',
  Yard,
  `Drag the crate. It slides along the outline, even round the inner corner. ${byKeys}`,
)

export const OnASurface: StoryObj = example(
  'drag/Pin.tsx',
  Pin,
  `Drag the pin over the model. Where the pointer misses, it waits. ${byKeys}`,
)
