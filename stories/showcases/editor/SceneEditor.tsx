import { transformOrders } from 'dollygrip'
import type { GizmoValue } from 'dollygrip/editor'
import { useRef, useState } from 'react'
import { Alert } from '../../parts/Alert.js'
import { Button } from '../../parts/Button.js'
import { Choice, Hint, Keys, Panel, Stage } from '../../parts/Stage.js'
import { UndoButtons } from '../../parts/UndoButtons.js'
import { useKey } from '../../parts/useKey.js'
import { useStoredHistory } from '../../parts/useStored.js'
import { SharedSetting } from './SharedSetting.js'
import { thingsFormat } from './storedThings.js'
import { firstThings, pivotNameOf, pivotOf, pivots, rearranged } from './things.js'
import { Viewport, type Thing } from './Viewport.js'

const tools = {
  'All grips': {},
  Move: { rotate: false, scale: false },
  Turn: { translate: false, scale: false },
  Scale: { translate: false, rotate: false },
}
const steps = { translate: 0.5, rotate: Math.PI / 12, scale: 0.25 }

const hint = (
  <Hint
    mouse={
      <>
        Click a thing, with <Keys>Shift</Keys> for several, and drag a grip. <Keys>F</Keys> frames the selection. By
        keyboard, <Keys>Tab</Keys> to the gizmo, choose a grip with <Keys>[ ]</Keys> and use the arrows.
      </>
    }
    touch="Tap a thing and drag a grip. The buttons with names select several."
  />
)

export function SceneEditor() {
  const history = useStoredHistory('dollygrip scene editor', thingsFormat)
  const viewport = useRef<{ frame(): void }>(null)
  const [names, setNames] = useState(['Crate'])
  const [tool, setTool] = useState<keyof typeof tools>('All grips')
  const [space, setSpace] = useState<'world' | 'local'>('world')
  const [hasSteps, setHasSteps] = useState(false)
  const things = history.value
  const selected = names.map((name) => things.find((thing) => thing.name === name)!)

  function pick(name: string | undefined, adds: boolean) {
    if (!adds) setNames(name ? [name] : [])
    else if (name) setNames(names.includes(name) ? names.filter((other) => other !== name) : [...names, name])
  }

  /** The things, with a change to the transform of each selected one. */
  const changed = (change: (thing: Thing, index: number) => Thing['transform']) =>
    things.map((thing) =>
      selected.includes(thing) ? { ...thing, transform: change(thing, selected.indexOf(thing)) } : thing,
    )
  const moved = (values: GizmoValue[]) => changed(({ transform }, index) => ({ ...transform, ...values[index] }))

  const frame = () => viewport.current?.frame()
  useKey('f', frame)
  useKey('Escape', () => setNames([]))

  return (
    <Stage hint={hint}>
      <Viewport
        ref={viewport}
        things={things}
        selected={selected}
        gizmo={{ ...tools[tool], space, step: hasSteps ? steps : undefined }}
        onPick={pick}
        onChange={(values) => history.preview(moved(values))}
        onChangeEnd={(values) => history.commit(moved(values))}
      />
      <Panel>
        <div className="row" role="group" aria-label="Selection">
          {things.map(({ name }) => (
            <button key={name} aria-pressed={names.includes(name)} onClick={() => pick(name, true)}>
              {name}
            </button>
          ))}
        </div>
        <Choice options={['All grips', 'Move', 'Turn', 'Scale']} value={tool} onChange={setTool} />
        <Choice options={['world', 'local']} value={space} onChange={setSpace} />
        <label>
          <input type="checkbox" checked={hasSteps} onChange={(event) => setHasSteps(event.target.checked)} /> Steps
        </label>
        <button onClick={frame}>Frame</button>
        <UndoButtons {...history} />
        <Button disabled={things === firstThings} onClick={() => history.commit(firstThings)}>
          Reset
        </Button>
        <SharedSetting
          label="Pivot"
          options={Object.keys(pivots)}
          values={selected.map(pivotNameOf)}
          onChange={(name) =>
            history.commit(
              changed(({ geometry, transform }) => rearranged(transform, { pivot: pivotOf(geometry, name) })),
            )
          }
        />
        <SharedSetting
          label="Order"
          options={transformOrders}
          values={selected.map(({ transform }) => transform.order)}
          onChange={(order) => history.commit(changed(({ transform }) => rearranged(transform, { order })))}
        />
        <Alert>{history.problem}</Alert>
      </Panel>
    </Stage>
  )
}
