import { Canvas } from '@react-three/fiber'
import { composeTransform, hasShear, OrbitCamera, OrderedTransform, type TransformStep } from 'dollygrip'
import { useState } from 'react'
import { Ground, Lights } from '../parts/scenery.js'
import { Panel, Stage } from '../parts/Stage.js'
import { Flag } from './Flag.js'

const start: { name: string; step: TransformStep }[] = [
  { name: 'Stretch X by 1.8', step: { scale: [1.8, 1, 1] } },
  { name: 'Turn 40° about Z', step: { rotate: { axis: [0, 0, 1], angle: 0.698 } } },
  { name: 'Move 2 along X', step: { translate: [2, 0, 0] } },
  { name: 'Turn 50° about Y', step: { rotate: { axis: [0, 1, 0], angle: 0.873 } } },
]

export function StepList() {
  const [list, setList] = useState(start)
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
    <Stage hint="Reorder the steps: the top one acts first. Each ghost is one stage. Drag to orbit.">
      <Canvas flat frameloop="demand" camera={{ position: [2, 3.2, 6.5], fov: 42 }}>
        <Lights />
        <Ground />
        {steps.map((_, i) => (
          <OrderedTransform key={i} steps={steps.slice(0, i)}>
            <Flag ghost />
          </OrderedTransform>
        ))}
        <OrderedTransform name="result" steps={steps}>
          <Flag />
        </OrderedTransform>
        <OrbitCamera target={[0.6, 0.9, -0.6]} />
      </Canvas>
      <Panel column>
        {list.map(({ name }, i) => (
          <div className="row" key={name}>
            <button aria-label={`${name}: earlier`} aria-disabled={i === 0} onClick={() => swap(i, i - 1)}>
              ↑
            </button>
            <button aria-label={`${name}: later`} aria-disabled={i === list.length - 1} onClick={() => swap(i, i + 1)}>
              ↓
            </button>
            {name}
          </div>
        ))}
        <output>{`${rows.join('\n')}\n  ${hasShear(matrix) ? 'sheared' : 'no shear'}`}</output>
      </Panel>
    </Stage>
  )
}
