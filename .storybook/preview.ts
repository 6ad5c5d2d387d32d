import type { Preview } from '@storybook/react-vite'

export default {
  parameters: {
    layout: 'fullscreen',
    a11y: { test: 'error' },
    controls: { expanded: true },
    docs: { source: { type: 'code' } },
    options: {
      storySort: {
        order: [
          'Introduction',
          'Components',
          [
            'FlyCamera',
            'PolylineDraggable',
            'OrderedTransform',
            'Draggable',
            'RailCamera',
            'KeyframeCamera',
            'PathEditor',
            'TransformGizmo',
            'TouchStick',
          ],
          'Showcases',
          'Recipes',
        ],
      },
    },
  },
} satisfies Preview
