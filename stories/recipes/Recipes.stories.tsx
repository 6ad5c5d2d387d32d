import type { Meta, StoryObj } from '@storybook/react-vite'
import { useEffect, useRef, useState } from 'react'
import { expect } from 'storybook/test'
import { drawn } from '../parts/drawn.js'
import { example } from '../parts/example.js'
import { fromFile } from '../parts/source.js'
import { Hint, Keys, Panel, Stage } from '../parts/Stage.js'
import { EditorViewport } from './EditorViewport.js'
import { FormBesideCanvases } from './FormBesideCanvases.js'
import { Globe } from './Globe.js'
import { startViewer } from './plainThree.js'

export default { title: 'Recipes', parameters: { controls: { disable: true } }, play: drawn } satisfies Meta

export const OrbitOrFly: StoryObj = example(
  'recipes/EditorViewport.tsx',
  EditorViewport,
  <Hint
    mouse={
      <>
        <Keys>↑ ↓ ← →</Keys> turn either one. In flight, the right button looks and <Keys>W A S D</Keys> move.
      </>
    }
    touch="A finger turns either one, and a pinch moves it."
  >
    Switching cameras does not move the view.
  </Hint>,
)

export const InAPage: StoryObj = {
  parameters: fromFile('recipes/FormBesideCanvases.tsx'),
  render: () => (
    <Stage
      className="page"
      hint={
        <Hint
          mouse={
            <>
              Type “wasd” in the form, and nothing flies. Click a view or <Keys>Tab</Keys> to it, and{' '}
              <Keys>W A S D</Keys> move that one alone. The wheel scrolls the page unless you are flying.
            </>
          }
          touch="Drag in a view to look, and pinch to fly. The other view and the form are left alone."
        />
      }
    >
      <FormBesideCanvases />
    </Stage>
  ),
}

/** `onSphere` is the whole constraint. Touch, keys, cancelling and commits come from the kit. */
export const YourOwnConstraint: StoryObj = example(
  'recipes/Globe.tsx',
  Globe,
  <Hint mouse="Tab and the arrows work too.">Drag the sun over its sphere to light the knot.</Hint>,
)

function PlainViewer() {
  const container = useRef<HTMLDivElement>(null)
  const [along, setAlong] = useState<number>()
  useEffect(() => startViewer(container.current!, setAlong), [])
  return (
    <>
      <div ref={container} />
      <Panel>
        <output>{along === undefined ? 'halfway' : `along ${along.toFixed(2)}`}</output>
      </Panel>
    </>
  )
}

export const PlainThree: StoryObj = {
  name: 'Plain three.js',
  ...example(
    'recipes/plainThree.ts',
    PlainViewer,
    <Hint
      mouse={
        <>
          <Keys>W A S D</Keys> fly.
        </>
      }
      touch="Pinch to fly."
    >
      No React in this viewer. Drag the bead, or drag elsewhere to look.
    </Hint>,
  ),
  play: async ({ canvas }) => expect(await canvas.findByRole('slider', { name: 'Bead' })).toBeEnabled(),
}
