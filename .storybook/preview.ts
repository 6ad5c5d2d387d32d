import type { Preview } from '@storybook/react-vite'
import type { ArgTypesEnhancer } from 'storybook/internal/types'
import './docs.css'

/** Storybook would guess a control for every prop, and its guess for a vector or a ref is `{}`. */
const noGuessedControls: ArgTypesEnhancer = ({ argTypes }) =>
  Object.fromEntries(Object.entries(argTypes).map(([name, argType]) => [name, { control: false, ...argType }]))

export default {
  argTypesEnhancers: [noGuessedControls],
  parameters: {
    layout: 'fullscreen',
    a11y: { test: 'error' },
    controls: { expanded: true, disableSaveFromUI: true },
    docs: { codePanel: true, source: { type: 'code' } },
    options: {
      storySort: {
        order: [
          'Introduction',
          'Components',
          [
            'OrbitCamera',
            'FlyCamera',
            'PolylineDraggable',
            'OrderedTransform',
            'Draggable',
            'DragGroup',
            'RailCamera',
            'KeyframeCamera',
            'PathEditor',
            'TransformGizmo',
            'TouchStick',
          ],
          'Showcases',
          'Recipes',
          'Manual',
        ],
      },
    },
  },
} satisfies Preview
