import { transformOrders } from 'dollygrip'
import type { GizmoValue } from 'dollygrip/editor'
import { useEffect, useRef, useState } from 'react'
import { Choice, Hint, Keys, Panel, Stage } from '../../parts/Stage.js'
import { UndoButtons } from '../../parts/UndoButtons.js'
import { useHistory } from '../../parts/useHistory.js'
import { SharedSetting } from './SharedSetting.js'
import { firstThings, pivotNameOf, pivotOf, pivots, rearranged } from './things.js'
import { Viewport, type Thing } from './Viewport.js'

const tools = {
  All: {},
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
  const history = useHistory(firstThings)
  const viewport = useRef<{ frame(): void }>(null)
  const [names, setNames] = useState(['Crate'])
  const [tool, setTool] = useState<keyof typeof tools>('All')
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

  useEffect(() => {
    function onKeyDown({ key, ctrlKey, metaKey }: KeyboardEvent) {
      if (key?.toLowerCase() === 'f' && !ctrlKey && !metaKey) viewport.current?.frame()
    }
    addEventListener('keydown', onKeyDown)
    return () => removeEventListener('keydown', onKeyDown)
  }, [])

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
        <Choice options={['All', 'Move', 'Turn', 'Scale']} value={tool} onChange={setTool} />
        <Choice options={['world', 'local']} value={space} onChange={setSpace} />
        <label>
          <input type="checkbox" checked={hasSteps} onChange={(event) => setHasSteps(event.target.checked)} /> Steps
        </label>
        <button onClick={() => viewport.current?.frame()}>Frame</button>
        <UndoButtons {...history} />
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
      </Panel>
    </Stage>
  )
}
