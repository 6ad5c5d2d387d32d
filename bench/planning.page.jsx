// Runs in the browser, for planning.js.
import { BoxGeometry, MeshBasicMaterial } from 'three'
import { flushSync } from '@react-three/fiber'
import { Draggable, DragGroup, onFloor, snapToItems, snapToWalls } from 'dollygrip'
import { createRef, memo, useImperativeHandle, useState } from 'react'
import { race } from './measure.js'
import { mount } from './scene.page.js'

const mesh = <mesh geometry={new BoxGeometry()} material={new MeshBasicMaterial()} />
/** From above, at 10 px to a unit. */
const above = { orthographic: true, camera: { zoom: 10, position: [0, 50, 0], rotation: [-Math.PI / 2, 0, 0] } }
const square = (x, z, half) => [
  [x - half, 0, z - half],
  [x + half, 0, z - half],
  [x + half, 0, z + half],
  [x - half, 0, z + half],
]

/** Items about 2.5 units apart, the first at the origin and the rest out of line, with a column for every ten. */
function furnish(count) {
  const side = Math.ceil(Math.sqrt(count))
  const cell = (i) => 2.5 * (((i + (side >> 1)) % side) - (side >> 1))
  const places = Array.from({ length: count }, (_, i) => ({
    position: [cell(i % side) + 0.4 * Math.sin(7 * i), 0, cell(Math.floor(i / side)) + 0.4 * Math.sin(11 * i)],
    angle: i % 4 === 1 ? 0.3 : 0,
  }))
  const obstacles = places.filter((_, i) => i % 10 === 1).map(({ position: [x, , z] }) => square(x + 1.2, z + 1.2, 0.1))
  return { places, floor: { outline: square(0, 0, 1.25 * side + 3), obstacles } }
}

const Item = ({ id, place, floor }) => (
  <Draggable itemId={id} value={place} constraint={onFloor(floor)} modifiers={[snapToWalls(), snapToItems()]}>
    {mesh}
  </Draggable>
)
const Plain = ({ place }) => (
  <group position={place.position} rotation-y={place.angle}>
    {mesh}
  </group>
)
const views = { ours: Item, plain: Plain, 'ours, memo': memo(Item), 'plain, memo': memo(Plain) }

/** An app that keeps every place in its state. With `isStill` it takes no change, and so never renders again. */
function App({ ref, View, floor, isStill }) {
  const [places, setPlaces] = useState([])
  const [moves] = useState([])
  useImperativeHandle(ref, () => ({ setPlaces, moves }))
  function onChange([{ id, value }]) {
    moves.push(value)
    if (!isStill) setPlaces((all) => all.with(Number(id), value))
  }
  return (
    <DragGroup onChange={onChange}>
      {places.length > 0 && (
        <group name="items">
          {places.map((place, i) => (
            <View key={i} id={`${i}`} place={place} floor={floor} />
          ))}
        </group>
      )}
    </DragGroup>
  )
}

async function open(count, name, isStill) {
  const { places, floor } = furnish(count)
  const app = createRef()
  const scene = await mount(<App ref={app} View={views[name]} floor={floor} isStill={isStill} />, above)
  const start = performance.now()
  flushSync(() => app.current.setPlaces(places))
  scene.frame()
  const mounting = performance.now() - start

  // The pointer winds in and out among the first item's neighbours. Where the render is timed it goes to and fro
  // instead, so that every move has one.
  let step = 0
  const next = () => (isStill ? [6 * Math.sin(++step / 9), 6 * Math.sin(step / 14)] : [++step % 2 ? 1.2 : -1.2, 0])
  const drag = ([x, z] = next()) => scene.send('pointermove', 400 + 10 * x, 300 + 10 * z)
  const set = ([x, z] = next()) =>
    flushSync(() => app.current.setPlaces((all) => all.with(0, { position: [x, 0, z], angle: 0 })))
  await new Promise((resolve) => setTimeout(() => requestIdleCallback(resolve), 100))
  const isOurs = name.startsWith('ours')
  if (isOurs) scene.send('pointerdown', 400, 300)
  return { ...scene, mounting, move: isOurs ? drag : set, moves: app.current.moves }
}

/** A drag among 100 items and one among 1,000, from the pointer's event to the callback. */
export async function moveAmong() {
  const scenes = [await open(100, 'ours', true), await open(1000, 'ours', true)]
  scenes[0].move([0.5, 0])
  const start = performance.now()
  scenes[1].move([0.5, 0])
  const first = performance.now() - start
  const [few, lots] = scenes.map((scene) => () => Array.from({ length: 20 }, () => scene.move()))
  const time = race({ few, lots }, { rounds: 51, warmUp: 20 })
  return { first, few: time.few / 20, lots: time.lots / 20, moves: scenes.map(({ moves }) => moves.length) }
}

export const mounting = async (count, name) => (await open(count, name)).mounting

/** A move of one of `count` items, with the app's render and a frame. */
export async function moveOne(count, suffix) {
  const scenes = [await open(count, `plain${suffix}`), await open(count, `ours${suffix}`)]
  const [plain, ours] = scenes.map((scene) => () => (scene.move(), scene.frame()))
  return { ...race({ plain, ours }, { rounds: 15, warmUp: 8 }), moves: [scenes[1].moves.length] }
}

/** The start of a gesture among 1,000 items, which measures them: a drag's first move, and a key. */
export async function startAmong() {
  const { send, move, moves } = await open(1000, 'ours', true)
  send('pointerup', 400, 300)
  const press = (type) =>
    document.activeElement.dispatchEvent(new KeyboardEvent(type, { key: 'ArrowUp', bubbles: true }))
  const drag = () => [send('pointerdown', 400, 300), move([0.5, 0]), send('pointerup', 405, 300)]
  const key = () => flushSync(() => ['keydown', 'keyup'].map(press))
  return { ...race({ drag, key }, { rounds: 21, warmUp: 3 }), moves: moves.length }
}

/** Putting an item down in the middle of 1,000 that leave room only along one wall. */
export async function pickUpInPackedRoom() {
  const floor = { outline: square(0, 0, 24) }
  const cell = (i) => 1.5 * i - 23.25
  const items = Array.from({ length: 1000 }, (_, i) => (
    <Item
      key={i}
      id={`${i}`}
      floor={floor}
      place={{ position: [cell(i % 32), 0, cell(i >> 5)], angle: 0.1 * Math.sin(i) }}
    />
  ))
  const [times, places, app] = [[], [], createRef()]
  function Palette() {
    const [pickUp, setPickUp] = useState()
    useImperativeHandle(app, () => setPickUp)
    const timed = {
      onDragStart: () => times.push(-performance.now()),
      onDragEnd: () => times.push(times.pop() + performance.now()),
    }
    const props = {
      constraint: onFloor(floor),
      modifiers: [snapToWalls(), snapToItems()],
      onChangeEnd: (place) => places.push(place),
    }
    return (
      pickUp && (
        <Draggable key={times.length} itemId="new" pickUp={pickUp} {...props} {...timed}>
          {mesh}
        </Draggable>
      )
    )
  }
  await mount(
    <DragGroup>
      {items}
      <Palette />
    </DragGroup>,
    above,
  )
  for (let i = 0; i < 9; i++) {
    flushSync(() => app.current(new MouseEvent('click')))
    await new Promise((resolve) => setTimeout(resolve, 50))
  }
  return { time: times.toSorted((a, b) => a - b)[4], places }
}

/** Quarter turns of three of ten items in a small room, each from a fresh start. It gives the times of those that jam. */
export async function blockedTurns(depth) {
  const [group, app] = [createRef(), createRef()]
  const floor = { outline: square(0, 0, 3).map(([x, y, z]) => [x, y, Math.min(z, 1.6)]), footprint: [1.2, depth] }
  function Room() {
    const [round, setRound] = useState(0)
    useImperativeHandle(app, () => setRound)
    const placeOf = (i) => ({
      position: [1.45 * (i % 4) - 2.2, 0, 1.5 * (i >> 2) - 2.2],
      angle: Math.sin(7 * i + round),
    })
    return (
      <DragGroup apiRef={group} selected={[0, 3, 9].map((i) => `${(i + round) % 10}`)}>
        {Array.from({ length: 10 }, (_, i) => (
          <Draggable key={i} itemId={`${i}`} value={placeOf(i)} constraint={onFloor(floor)} />
        ))}
      </DragGroup>
    )
  }
  await mount(<Room />, above)
  const times = []
  for (let round = 1; round <= 20; round++) {
    flushSync(() => app.current(round))
    const start = performance.now()
    if (!group.current.turn(Math.PI / 2)) times.push(performance.now() - start)
  }
  return times.sort((a, b) => a - b)
}
