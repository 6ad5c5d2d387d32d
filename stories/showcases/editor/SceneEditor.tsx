import { transformOrders, type TransformOrder } from 'dollygrip'
import type { GizmoValue } from 'dollygrip/editor'
import { useRef, useState, type KeyboardEvent } from 'react'
import { Choice, Keys, Panel, Stage } from '../../parts/Stage.js'
import { UndoButtons } from '../../parts/UndoButtons.js'
import { useHistory } from '../../parts/useHistory.js'
import { firstThings, pivots, rearranged } from './things.js'
import { Viewport, type Thing } from './Viewport.js'

const tools = {
  All: {},
  Move: { rotate: false, scale: false },
  Turn: { translate: false, scale: false },
  Scale: { translate: false, rotate: false },
}
const steps = { translate: 0.5, rotate: Math.PI / 12, scale: 0.25 }

const hint = (
  <>
    Click a thing, with <Keys>Shift</Keys> for several, and drag a grip. <Keys>F</Keys> frames the selection.
  </>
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
  const first = selected.at(0)?.transform

  function pick(name: string | undefined, adds: boolean) {
    if (!adds) setNames(name ? [name] : [])
    else if (name) setNames(names.includes(name) ? names.filter((other) => other !== name) : [...names, name])
  }

  /** The things, with a change to the transform of each selected one. */
  const changed = (change: (transform: Thing['transform'], index: number) => Thing['transform']) =>
    things.map((thing) =>
      selected.includes(thing) ? { ...thing, transform: change(thing.transform, selected.indexOf(thing)) } : thing,
    )
  const moved = (values: GizmoValue[]) => changed((transform, index) => ({ ...transform, ...values[index] }))
  const rearrange = (change: Parameters<typeof rearranged>[1]) =>
    history.commit(changed((each) => rearranged(each, change)))

  function onKeyDown({ key, ctrlKey, metaKey }: KeyboardEvent) {
    const isShortcut = ctrlKey || metaKey
    if (key === 'f' && !isShortcut) viewport.current?.frame()
  }

  return (
    <Stage hint={hint} onKeyDown={onKeyDown}>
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
        <label>
          Pivot
          <select
            disabled={!first}
            value={Object.keys(pivots).find((name) => pivots[name] === first?.pivot) ?? 'centre'}
            onChange={(event) => rearrange({ pivot: pivots[event.target.value] })}
          >
            {Object.keys(pivots).map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
        <label>
          Order
          <select
            disabled={!first}
            value={first?.order ?? transformOrders[0]}
            onChange={(event) => rearrange({ order: event.target.value as TransformOrder })}
          >
            {transformOrders.map((order) => (
              <option key={order}>{order}</option>
            ))}
          </select>
        </label>
      </Panel>
    </Stage>
  )
}
