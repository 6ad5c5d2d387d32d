import type { Group } from 'three'
import { Canvas } from '@react-three/fiber'
import { DragGroup, FlyCamera, OrbitCamera, orbitPresets, TouchStick } from 'dollygrip'
import type { CameraController, DragGroupApi, FloorPlace } from 'dollygrip'
import { useCollider } from 'dollygrip/collide'
import { Guides, TransformGizmo } from 'dollygrip/editor'
import { useRef, useState, type SyntheticEvent } from 'react'
import { Button } from '../../parts/Button.js'
import { Lights } from '../../parts/scenery.js'
import { Choice, Keys, Panel, Stage } from '../../parts/Stage.js'
import { UndoButtons } from '../../parts/UndoButtons.js'
import { useStoredHistory } from '../../parts/useStored.js'
import { Furnishing } from './Furnishing.js'
import type { Kind } from './furniture.js'
import { NoteField } from './NoteField.js'
import { Palette } from './Palette.js'
import { furnished, layoutFormat, withChanges, withNote, type Piece } from './plan.js'
import './planner.css'
import { Room } from './Room.js'

const views = ['3D', 'Plan', 'Walk'] as const
const TURN = Math.PI / 4
const ring = { translate: false, rotate: 'y', size: 64, step: { rotate: TURN / 3 }, colors: { y: '#f06a2b' } } as const
const corner = [0.45, 1, 1]

const planHint = (
  <>
    Drag furniture in from the palette.
    <span className="for-keys">
      {' '}
      <Keys>Shift</Keys> selects more, the ring or <Keys>R</Keys> turns, <Keys>Alt</Keys> stops snapping.{' '}
      <Keys>PageDown</Keys> goes to the next piece.
    </span>
  </>
)
const walkHint = (
  <>
    <span className="for-keys">
      <Keys>W A S D</Keys> walk.{' '}
    </span>
    Drag to look. The furniture still moves.
  </>
)

export function RoomPlanner() {
  const history = useStoredHistory('dollygrip room planner', layoutFormat)
  const [incoming, setIncoming] = useState<Piece & { pickUp: SyntheticEvent }>()
  const [selected, setSelected] = useState<string[]>([])
  const [additive, setAdditive] = useState(false)
  const [view, setView] = useState<(typeof views)[number]>('3D')
  const [room, everything] = [useRef<Group>(null), useRef<Group>(null)]
  const controls = useRef<CameraController>(null)
  const group = useRef<DragGroupApi>(null)
  const collider = useCollider(everything)

  const plan = history.value
  const isNew = ({ id }: Piece) => !plan.some((piece) => piece.id === id)
  const pieces = incoming && isNew(incoming) ? [...plan, { id: incoming.id, kind: incoming.kind }] : plan
  const chosen = plan.filter(({ id }) => selected.includes(id))
  const pick = (kind: Kind, pickUp: SyntheticEvent) => setIncoming({ id: `${kind} ${Math.random()}`, kind, pickUp })
  const remove = () => chosen.length && history.commit(plan.filter((piece) => !chosen.includes(piece)))

  function onKeyDown({ key, shiftKey, ctrlKey, metaKey }: KeyboardEvent) {
    if (key === 'Delete' || key === 'Backspace') remove()
    if (key.toLowerCase() === 'r' && !ctrlKey && !metaKey) group.current!.turn(shiftKey ? TURN : -TURN)
  }

  function show(next: typeof view) {
    setView(next)
    if (next !== 'Walk') void controls.current?.fit(room, { direction: next === '3D' ? corner : 'top' })
  }

  return (
    <Stage className="planner" hint={view === 'Walk' ? walkHint : planHint}>
      <div className="scene">
        <Canvas flat shadows="percentage" frameloop="demand" camera={{ position: [4.5, 10, 10], fov: 60 }}>
          <Lights />
          <directionalLight
            castShadow
            position={[3, 9, 2]}
            intensity={0.5}
            shadow-mapSize={1024}
            shadow-normalBias={0.03}
          />
          <DragGroup<FloorPlace>
            apiRef={group}
            aria-label="Furniture"
            selected={selected}
            onSelectedChange={setSelected}
            onChange={(changes) => history.preview(withChanges(plan, changes))}
            onChangeEnd={(changes) => history.commit(withChanges(pieces, changes).filter(({ place }) => place))}
            onKeyDown={onKeyDown}
            additive={additive}
            marquee
          >
            <group ref={everything}>
              <group ref={room}>
                <Room cutAway={view !== 'Walk'} />
              </group>
              {pieces.map((piece) => (
                <Furnishing
                  key={piece.id}
                  piece={piece}
                  pickUp={piece.id === incoming?.id ? incoming.pickUp : undefined}
                  onDragEnd={() => setIncoming((now) => (now?.id === piece.id ? undefined : now))}
                  onNoteChange={(note) => history.preview(withNote(plan, piece.id, note))}
                  onNoteChangeEnd={(note) => history.commit(withNote(plan, piece.id, note))}
                />
              ))}
            </group>
            <Guides />
            {view !== 'Walk' && <TransformGizmo {...ring} aria-label="Turning ring" />}
          </DragGroup>
          {view === 'Walk' ? (
            <FlyCamera ref={controls} mode="walk" collider={collider} />
          ) : (
            <OrbitCamera
              ref={controls}
              fit={room}
              edgePan
              {...(view === 'Plan' ? orbitPresets.plan : { projection: 'perspective', maxPolarAngle: 1.4 })}
            />
          )}
        </Canvas>
        {view === 'Walk' && <TouchStick controls={controls} className="for-fingers" />}
      </div>
      <Panel>
        <Palette onPick={pick} />
        <Choice options={views} value={view} onChange={show} />
        <UndoButtons {...history} />
        <div className="row">
          <button className="for-fingers" aria-pressed={additive} onClick={() => setAdditive(!additive)}>
            Multi
          </button>
          <Button disabled={!chosen.length} onClick={() => group.current!.turn(-TURN)}>
            Turn
          </Button>
          <Button disabled={!chosen.length} onClick={remove}>
            Delete
          </Button>
          <Button disabled={plan === furnished} onClick={() => history.commit(furnished)}>
            Reset
          </Button>
        </div>
        <NoteField
          piece={chosen.length === 1 ? chosen[0] : undefined}
          onChangeEnd={({ id, note }, text) => history.commit(withNote(plan, id, { ...note, text }))}
        />
        {history.problem && <p role="alert">{history.problem}</p>}
      </Panel>
    </Stage>
  )
}
