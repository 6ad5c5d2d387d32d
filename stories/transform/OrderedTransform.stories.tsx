import type { Meta, StoryObj } from '@storybook/react-vite'
import { composeTransform, hasShear, OrderedTransform, transformOrders } from 'dollygrip'
import { useState } from 'react'
import { choice, controls, range } from '../parts/controls.js'
import { drawn } from '../parts/drawn.js'
import { example } from '../parts/example.js'
import { Label } from '../parts/scenery.js'
import { Panel } from '../parts/Stage.js'
import { Ordered } from './Ordered.js'
import { Pivots } from './Pivots.js'
import { ShearPicking } from './ShearPicking.js'
import { SixOrders } from './SixOrders.js'
import { fourSteps, StepList } from './StepList.js'

export default {
  title: 'Components/OrderedTransform',
  component: OrderedTransform,
  tags: ['autodocs'],
  play: drawn,
} satisfies Meta

function Scrubber(props: { label: string; max: number; value: number; onChange: (value: number) => void }) {
  const { label, max, value, onChange } = props
  return (
    <Panel>
      <label>
        {label}
        <input
          type="range"
          min={0}
          max={max}
          step={0.01}
          value={value}
          onChange={(event) => onChange(event.target.valueAsNumber)}
        />
      </label>
      <output>{value.toFixed(2)}</output>
    </Panel>
  )
}

function ScrubbedOrders() {
  const [progress, setProgress] = useState(3)
  return (
    <>
      <SixOrders
        progress={progress}
        caption={(order) => (
          <Label position={[0.5, -1.5, 0]} className="wraps">
            {order}
          </Label>
        )}
      />
      <Scrubber label="Operations applied" max={3} value={progress} onChange={setProgress} />
    </>
  )
}

function ScrubbedPivots() {
  const [angle, setAngle] = useState(0.9)
  return (
    <>
      <Pivots angle={angle} />
      <Scrubber label="Orbit" max={6.28} value={angle} onChange={setAngle} />
    </>
  )
}

const stepNames = ['Stretch X by 1.8', 'Turn 40° about Z', 'Move 2 along X', 'Turn 50° about Y']

function ReorderedSteps() {
  const [list, setList] = useState(fourSteps.map((step, i) => ({ step, name: stepNames[i] })))
  const steps = list.map(({ step }) => step)
  const matrix = composeTransform({ steps })
  const rows = [0, 1, 2, 3].map((row) =>
    [0, 4, 8, 12].map((column) => matrix.elements[row + column].toFixed(2).padStart(6)).join(''),
  )
  // The buttons at the ends do nothing, but are not `disabled`, which would drop the keyboard's focus.
  function swap(a: number, b: number) {
    if (list[b]) setList(list.with(a, list[b]).with(b, list[a]))
  }

  return (
    <>
      <StepList steps={steps} />
      <Panel>
        <div className="list">
          {list.map(({ name }, i) => (
            <div className="row" key={name}>
              <button aria-label={`${name}: earlier`} aria-disabled={i === 0} onClick={() => swap(i, i - 1)}>
                ↑
              </button>
              <button
                aria-label={`${name}: later`}
                aria-disabled={i === list.length - 1}
                onClick={() => swap(i, i + 1)}
              >
                ↓
              </button>
              {name}
            </div>
          ))}
        </div>
        <output>{`${rows.join('\n')}\n  ${hasShear(matrix) ? 'sheared' : 'no shear'}`}</output>
      </Panel>
    </>
  )
}

const pickingCaption = (caption: string) => (
  <>
    <Label position={[0, 1.4, 0]}>plain group</Label>
    <Label position={[0, -1.4, 0]}>OrderedTransform</Label>
    <Label position={[0, 0, 0]}>
      <output>{caption}</output>
    </Label>
  </>
)

export const Playground: StoryObj = {
  ...example(
    'transform/Ordered.tsx',
    Ordered,
    'Change the order in the controls. The grey letter is the model as it came. Drag to orbit.',
  ),
  ...controls({
    order: { ...choice(...transformOrders), initial: 'rotate-scale-translate' },
    'position-x': range(1.2, -2, 2),
    'rotation-z': range(0.5, -3.1, 3.1),
    'scale-x': range(2, -3, 3),
    pivot: choice([0, 0, 0], [0.4, 0.6, 0], [0, 1.25, 0]),
    steps: choice([], [{ scale: [-1, 1, 1] }], [{ translate: [0, 1, 0] }]),
  }),
}

export const AllSixOrders: StoryObj = example(
  'transform/SixOrders.tsx',
  ScrubbedOrders,
  'Stretch X by 2, turn 60° and move 1 along X, in all six orders. Scrub to apply them one by one.',
)

export const Steps: StoryObj = example(
  'transform/StepList.tsx',
  ReorderedSteps,
  'Reorder the steps: the top one acts first. Each grey letter is one stage. Drag to orbit.',
)

/** The lid is `animated(OrderedTransform)`, from react-spring. */
export const HingeAndOrbit: StoryObj = example(
  'transform/Pivots.tsx',
  ScrubbedPivots,
  'Press the chest to swing its lid, and scrub the orbit. Neither needs an empty parent.',
)

/** three sizes bounding spheres as if nothing were sheared. Under an `<OrderedTransform>` they are right. */
export const PickingUnderShear: StoryObj = example(
  'transform/ShearPicking.tsx',
  () => <ShearPicking caption={pickingCaption} />,
  'Point at the tips, or touch them. Both are a sphere turned 45°, then stretched: three alone misses beyond the marks.',
)
