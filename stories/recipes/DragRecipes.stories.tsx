import type { Meta, StoryObj } from '@storybook/react-vite'
import { drawn } from '../parts/drawn.js'
import { example } from '../parts/example.js'
import { Hint } from '../parts/Stage.js'
import { Instances } from './Instances.js'
import { Network } from './Network.js'
import { Plough } from './Plough.js'

export default { title: 'Recipes', parameters: { controls: { disable: true } }, play: drawn } satisfies Meta

export const NetworkOfPaths: StoryObj = example(
  'recipes/Network.tsx',
  Network,
  <Hint mouse="Tab and the arrows work too.">Drag the marker along the roads and through their junctions.</Hint>,
)

export const OneInstance: StoryObj = example(
  'recipes/Instances.tsx',
  Instances,
  <Hint mouse="The arrows move the last one that you held.">
    Drag any crate. All of them are one InstancedMesh, with one handle.
  </Hint>,
)

export const RapierBody: StoryObj = example(
  'recipes/Plough.tsx',
  Plough,
  'Drag the orange block into the crates. It is a kinematic Rapier body.',
)
