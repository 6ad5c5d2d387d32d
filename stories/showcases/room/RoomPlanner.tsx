import type { Group } from 'three'
import { Canvas } from '@react-three/fiber'
import { DragGroup, TouchStick } from 'dollygrip'
import type { CameraController, DragGroupApi, FloorPlace, Triple } from 'dollygrip'
import { Guides, TransformGizmo } from 'dollygrip/editor'
import { useEffect, useRef, useState, type SyntheticEvent } from 'react'
import { Button } from '../../parts/Button.js'
import { Choice, Panel, Stage } from '../../parts/Stage.js'
import { UndoButtons } from '../../parts/UndoButtons.js'
import { useHeld } from '../../parts/useHeld.js'
import { catalogue, type Kind } from './catalogue.js'
import { Furnishing } from './Furnishing.js'
import { planHint, walkHint } from './hints.js'
import { furnished } from './layouts.js'
import { NoteField } from './NoteField.js'
import { Palette } from './Palette.js'
import { add, move, remove, update, type Piece } from './plan.js'
import './planner.css'
import { Scene } from './Scene.js'
import { views, type View } from './views.js'
import { usePlan } from './usePlan.js'

const TURN = Math.PI / 4
const OVERLOOK: Triple = [4.5, 9, 10]
/** A long lens suits a model of a room, and a wide one suits standing in it. */
const FOV = { orbit: 40, walk: 65 }
const grips = { translate: false, size: 56, step: { rotate: TURN / 3, translate: 0.05 }, colors: { y: '#f06a2b' } }
const centimetres = (length: number) => `${Math.round(100 * length)} cm`
const nameOf = ({ kind }: Piece) => kind.toLowerCase()

export function RoomPlanner() {
  const { plan, committed, edit, commit, apply, undo, redo, say, notice, problem } = usePlan()
  const [incoming, setIncoming] = useState<Piece & { pickUp: SyntheticEvent }>()
  const [isSettling, setIsSettling] = useState(false)
  const [selected, setSelected] = useState<string[]>([])
  const [additive, setAdditive] = useState(false)
  const [view, setView] = useState<View>('3D')
  const room = useRef<Group>(null)
  const controls = useRef<CameraController>(null)
  const group = useRef<DragGroupApi>(null)
  const held = useHeld()

  const chosen = plan.pieces.filter(({ id }) => selected.includes(id))
  const canTurn = chosen.length > 0 && !chosen.some(({ kind }) => catalogue[kind].wall)
  const isArriving = incoming && !plan.pieces.some(({ id }) => id === incoming.id)
  const pieces = isArriving ? [...plan.pieces, incoming] : plan.pieces

  const pick = (kind: Kind, pickUp: SyntheticEvent) => setIncoming({ id: `${kind} ${Math.random()}`, kind, pickUp })
  const arrival = ({ pickUp, ...piece }: NonNullable<typeof incoming>) => ({
    pickUp,
    onChangeEnd: (place: FloorPlace) => edit(add({ ...piece, place })),
    onNoRoom: () => say(`There is no room for the ${nameOf(piece)}.`),
    onDragEnd: () => setIncoming((now) => (now?.id === piece.id ? undefined : now)),
  })

  /** After a wall has moved or a table has gone. That edit and the moves that it causes are one undo entry. */
  function settle() {
    const unplaced = group.current!.settle()
    const stuck = plan.pieces.find(({ id }) => unplaced.includes(id))
    setIsSettling(false)
    if (!stuck || plan.outline === committed.outline) return commit()
    edit(() => committed)
    say(`That would leave no room for the ${nameOf(stuck)}.`)
  }

  function turn(angle: number) {
    if (!canTurn) say('What is on a wall cannot be turned.')
    else if (!group.current!.turn(angle)) say('There is no room to turn any further.')
  }

  function removeChosen() {
    edit(remove(selected))
    setIsSettling(true)
  }

  function onKeyDown({ key, shiftKey, ctrlKey, metaKey }: KeyboardEvent) {
    if (!chosen.length || held.size || ctrlKey || metaKey) return
    const door = chosen.find(({ kind }) => kind === 'Door')
    if (key === 'Delete' || key === 'Backspace') removeChosen()
    if (key.toLowerCase() === 'r') turn(shiftKey ? TURN : -TURN)
    if (key.toLowerCase() === 'o' && door) apply(update(door.id, { isOpen: !door.isOpen }))
  }

  function show(next: View) {
    setView(next)
    if (next !== 'Plan') controls.current?.setPose({ fov: next === 'Walk' ? FOV.walk : FOV.orbit })
    if (next !== 'Walk') void controls.current?.fit(room, { direction: next === '3D' ? OVERLOOK : 'top' })
  }

  return (
    <Stage className="planner" hint={view === 'Walk' ? walkHint : planHint} onPointerDownCapture={() => say('')}>
      <div className="scene">
        <Canvas flat shadows="percentage" frameloop="demand" camera={{ position: OVERLOOK, fov: FOV.orbit }}>
          <Scene {...{ plan, committed, view, controls, room, edit }} onReshaped={() => setIsSettling(true)}>
            <DragGroup<FloorPlace>
              apiRef={group}
              aria-label="Furniture"
              selected={selected}
              onSelectedChange={setSelected}
              onChange={(changes) => edit(move(changes))}
              onChangeEnd={isSettling ? undefined : commit}
              onKeyDown={onKeyDown}
              additive={additive}
              marquee
            >
              {pieces.map((piece) => (
                <Furnishing
                  key={piece.id}
                  {...{ piece, outline: plan.outline, edit, commit }}
                  {...(piece === incoming && arrival(incoming))}
                />
              ))}
              <Guides distances={centimetres} />
              <TransformGizmo {...grips} rotate="y" aria-label="Turn or resize" />
            </DragGroup>
          </Scene>
          {isSettling && <OnceRendered run={settle} />}
        </Canvas>
        {view === 'Walk' && <TouchStick controls={controls} className="for-fingers" />}
        <p role="status">{notice}</p>
      </div>
      <Panel>
        <Palette onPick={pick} />
        <Choice options={views} value={view} onChange={show} />
        <UndoButtons undo={undo} redo={redo} />
        <Button disabled={committed === furnished} onClick={() => apply(() => furnished)}>
          Reset
        </Button>
        <div className="row">
          <button className="for-fingers" aria-pressed={additive} onClick={() => setAdditive(!additive)}>
            Multi
          </button>
          <Button disabled={!canTurn} onClick={() => turn(-TURN)}>
            Turn
          </Button>
          <Button disabled={!chosen.length} onClick={removeChosen}>
            Delete
          </Button>
        </div>
        <NoteField
          piece={chosen.length === 1 ? chosen[0] : undefined}
          onChangeEnd={({ id, note }, text) => apply(update(id, { note: { ...note, text } }))}
        />
        {problem && <p role="alert">{problem}</p>}
      </Panel>
    </Stage>
  )
}

/** `settle` goes by the pieces as they were last rendered, and the canvas renders later than the page does. */
function OnceRendered({ run }: { run: () => void }) {
  const hasRun = useRef(false)
  useEffect(() => {
    if (!hasRun.current) run()
    hasRun.current = true
  })
  return null
}
