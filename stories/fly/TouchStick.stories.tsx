import type { Meta, StoryObj } from '@storybook/react-vite'
import { TouchStick } from 'dollygrip'
import { choice, controls, range } from '../parts/controls.js'
import { drawn } from '../parts/drawn.js'
import { example } from '../parts/example.js'
import { Hint } from '../parts/Stage.js'
import { Phone } from './Phone.js'

export default {
  title: 'Components/TouchStick',
  component: TouchStick,
  tags: ['autodocs'],
  ...controls({ action: choice('move', 'turn'), size: range(112, 64, 200, 4) }),
  play: drawn,
} satisfies Meta

export const PhoneLayout: StoryObj = example(
  'fly/Phone.tsx',
  Phone,
  <Hint
    mouse="Drag the stick to move, and drag elsewhere to look. On a phone, two thumbs do both at once."
    touch="One thumb on the stick moves, while the other looks. Or pinch with two fingers."
  />,
)
