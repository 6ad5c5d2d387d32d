import type { Decorator, Preview } from '@storybook/react-vite'
import type { ArgTypesEnhancer } from 'storybook/internal/types'
import { emitTransformCode, useEffect } from 'storybook/preview-api'
import './docs.css'
import { OnAPage } from './OnAPage.js'

/** Storybook would guess a control for every prop, and its guess for a vector or a ref is `{}`. */
const noGuessedControls: ArgTypesEnhancer = ({ argTypes }) =>
  Object.fromEntries(Object.entries(argTypes).map(([name, argType]) => [name, { control: false, ...argType }]))

/** The Code tab shows what it was last sent, and Storybook sends only code of its own making. */
const SendCode: Decorator = (Story, context) => {
  useEffect(() => void emitTransformCode(context.parameters.docs.source.originalSource, context))
  return <Story />
}

const LeaveScrolling: Decorator = (Story, { viewMode }) =>
  viewMode === 'docs' ? (
    <OnAPage>
      <Story />
    </OnAPage>
  ) : (
    <Story />
  )

export default {
  decorators: [SendCode, LeaveScrolling],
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
            'FollowCamera',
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
