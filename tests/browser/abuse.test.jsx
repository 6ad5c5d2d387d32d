// A seeded model of a careless user and a careless app. `npm run test:abuse` runs the long form.
import { PerspectiveCamera, Vector3 } from 'three'
import { OrbitControls } from '@react-three/drei'
import * as kit from 'dollygrip'
import { useCollider } from 'dollygrip/collide'
import { Guides, PathEditor, TransformGizmo } from 'dollygrip/editor'
import { createRef, useImperativeHandle, useRef, useState } from 'react'
import { expect, test, vi } from 'vitest'
import { collectWarnings } from '../support/console.js'
import { nextFrame } from '../support/input.js'
import { flushSync } from '../support/flushSync.js'
import { watchListeners } from '../support/listeners.js'
import { seeded } from '../support/random.js'
import { Ball, mount } from '../support/scene.jsx'

const {
  alongAxis,
  aroundAxis,
  Draggable,
  DragGroup,
  FlyCamera,
  KeyframeCamera,
  onFloor,
  onPlane,
  onSurface,
  OrbitCamera,
  OrderedTransform,
  Polyline,
  PolylineDraggable,
  RailCamera,
  snapToItems,
  snapToValues,
  snapToWalls,
  TouchStick,
  transformOrders,
} = kit
const STEPS = Number(import.meta.env.VITE_ABUSE_STEPS ?? 3000)
const STEPS_A_RUN = 1000

const paths = [
  [
    [-3, 0, 0],
    [0, 2, 0],
    [3, 0, 1],
    [0, -2, 0],
  ],
  [[1, 1, 1]],
  [],
  [
    [0, 0, -5],
    [0, 0, 0],
    [0, 0, 0],
    [0, 0, 50],
  ],
]
const square = [
  [-3, -3],
  [3, -3],
  [3, 3],
  [-3, 3],
]
const items = ['sofa', 'chair', 'rug']
const handles = ['path', 'axis', 'hinge', 'plane', 'surface', ...items]

/** The values that each prop takes, the first to begin with. */
const choices = {
  ...Object.fromEntries(
    [...handles, 'fly', 'orbit', 'rail', 'track', 'editor', 'gizmo'].flatMap((name) => [
      [`${name} mounted`, [true, true, false]],
      [`${name} enabled`, [name !== 'rail' && name !== 'track', true, false]],
    ]),
  ),
  points: paths,
  closed: [false, true],
  min: [undefined, 1, NaN, 99, -Infinity],
  max: [undefined, 3, NaN, Infinity],
  step: [0, 0.5, NaN, -1],
  jumpDistance: [48, 0, Infinity, NaN, -1],
  value: [undefined, undefined, 2, NaN, -1e9],
  align: [false, true, '-z'],
  keyboard: [true, true, false],
  order: transformOrders,
  scale: [1, 1, [1.5, 1, 0.5], 0, -1, [NaN, 1, 1]],
  angle: [0, 0.7, NaN],
  mode: ['fly', 'free', 'walk'],
  look: ['drag', 'right-drag', 'steer', 'drag-steer', 'none'],
  speed: [2.5, 0, -1, 300, NaN, Infinity],
  smoothTime: [0.08, 0, -1, NaN],
  radius: [0.3, 0, -1, NaN],
  eyeHeight: [1.6, 0, -1, NaN],
  gravity: [9.81, 0, -5, NaN],
  bounds: [undefined, { x: [-4, 4] }, { y: [2, 1] }, { z: [NaN, 9] }],
  gamepad: [false, true],
  projection: [undefined, 'orthographic', 'perspective'],
  pivot: ['pointer', 'target'],
  pan: ['screen', 'ground', false],
  fit: [undefined, undefined, true],
  distance: [undefined, 0, 4, NaN, Infinity],
  playing: [false, true],
  end: ['stop', 'loop', 'bounce'],
  lookAt: [undefined, [0, 0, 0], [NaN, 0, 0]],
  duration: [undefined, 0.2, 0, -1, NaN],
  progress: [undefined, undefined, 0.5, -9, NaN, { current: null }, () => 0.9, () => Infinity],
  grid: [0, 0.5, NaN, -1],
  selected: [undefined, undefined, ['sofa', 'rug', 'gone'], []],
  footprint: [undefined, [1.5, 0.5], [0, 1], [NaN, 1]],
  reach: [8, 0, 80, NaN],
  additive: [false, true],
  subject: ['crate', 'crate', 'crate and more', 'value', 'nothing'],
  'crate mounted': [true, true, false],
  axes: [true, true, 'xz', false],
  space: ['world', 'local'],
  scaleFrom: ['origin', 'opposite'],
  size: [60, 60, 0, NaN],
}
const keyNames =
  'KeyW KeyS KeyA KeyR KeyQ ArrowUp ArrowLeft ArrowRight Space ShiftLeft Equal Minus MetaLeft Escape Home End PageUp PageDown Enter Delete Insert'.split(
    ' ',
  )

function World({ refs, open }) {
  const [p, setProps] = useState(() =>
    Object.fromEntries(Object.entries(choices).map(([name, [first]]) => [name, first])),
  )
  const [shape, setShape] = useState({
    points: [
      [-4, -3, 0],
      [0, -4, 0],
      [4, -3, 0],
    ],
  })
  useImperativeHandle(refs.app, () => ({ props: p, shape, set: (change) => setProps({ ...p, ...change }) }))
  const collider = useCollider(refs.solid)
  const pair = (name, start, end) => ({ [start]: () => open.change(name, 1), [end]: () => open.change(name, -1) })
  const finite = (...values) => open.check(values)
  const session = (name) => ({
    name,
    enabled: p[`${name} enabled`],
    keyboard: p.keyboard,
    onChange: finite,
    onChangeEnd: finite,
    ...pair(name, 'onDragStart', 'onDragEnd'),
  })
  const camera = (name) => ({
    ref: refs[name],
    enabled: p[`${name} enabled`],
    look: p.look,
    speed: p.speed,
    smoothTime: p.smoothTime,
    gamepad: p.gamepad,
    onChange: finite,
    ...pair(name, 'onStart', 'onEnd'),
  })
  const constraints = {
    axis: alongAxis({ direction: [0, 0, 1], min: -2, max: 2 }),
    hinge: aroundAxis({ axis: [0, 1, 0], origin: [1, 0, 0] }),
    plane: onPlane({ normal: [0, 0, 1], polygon: square }),
    surface: onSurface(refs.wall, { align: true }),
  }
  const [crate, other] = [useRef(null), useRef(null)]
  const subjects = {
    crate: { object: crate },
    'crate and more': { object: [other, crate, null] },
    value: { value: { position: [-4, p.value ?? 3, 0], scale: p.scale } },
    nothing: { object: null },
  }
  return (
    <>
      <group ref={other} position={[-4, 3, 0]} />
      <group ref={refs.solid}>
        <mesh position-y={-5}>
          <boxGeometry args={[40, 1, 40]} />
        </mesh>
      </group>
      <OrderedTransform
        name="parent"
        order={p.order}
        scale={p.scale}
        rotation-z={p.angle}
        steps={[{ shear: { xy: p.angle } }]}
      >
        <mesh ref={refs.wall} position-z={-3}>
          <planeGeometry args={[9, 9]} />
        </mesh>
        {p['path mounted'] && (
          <PolylineDraggable
            {...session('path')}
            points={p.points.map((point) => [...point])}
            closed={p.closed}
            min={p.min}
            max={p.max}
            step={p.step}
            jumpDistance={p.jumpDistance}
            value={p.value}
            align={p.align}
            modifiers={[snapToValues([1, p.value], { reach: p.reach })]}
            clickToMove
          >
            {({ dragging }) => <Ball key={dragging} />}
          </PolylineDraggable>
        )}
        {Object.entries(constraints).map(
          ([name, constraint], i) =>
            p[`${name} mounted`] && (
              <Draggable
                key={name}
                {...session(name)}
                constraint={constraint}
                defaultValue={name === 'surface' ? { point: [2, 2, -3], normal: [0, 0, 1] } : undefined}
              >
                <Ball position={[i - 2, i % 2, 0]} />
              </Draggable>
            ),
        )}
        {p['crate mounted'] && <OrderedTransform ref={crate} order={p.order} pivot={[-4, 3, 0]} />}
        {p['gizmo mounted'] && (
          <TransformGizmo
            {...session('gizmo')}
            {...subjects[p.subject]}
            translate={p.axes}
            space={p.space}
            scaleFrom={p.scaleFrom}
            size={p.size}
            step={{ translate: p.grid, rotate: p.step, scale: p.step }}
          />
        )}
        <DragGroup
          apiRef={refs.group}
          selected={p.selected}
          additive={p.additive}
          marquee
          onChange={finite}
          onChangeEnd={finite}
        >
          {items.map(
            (name, i) =>
              p[`${name} mounted`] && (
                <Draggable
                  key={name}
                  {...session(name)}
                  itemId={name}
                  defaultValue={{ position: [2 * i - 2, -2, 0], angle: 0 }}
                  constraint={onFloor({
                    normal: [0, 0, 1],
                    outline: square,
                    grid: p.grid,
                    footprint: p.footprint,
                    solid: name !== 'rug',
                  })}
                  modifiers={[snapToWalls({ reach: p.reach }), snapToItems({ reach: p.reach })]}
                  pickUp={name === 'chair' ? p.pickUp : undefined}
                >
                  <Ball />
                </Draggable>
              ),
          )}
          <Guides />
        </DragGroup>
        {p['editor mounted'] && (
          <PathEditor
            value={shape}
            onChange={setShape}
            onChangeEnd={finite}
            enabled={p['editor enabled']}
            grid={p.grid}
          />
        )}
      </OrderedTransform>
      {p['fly mounted'] && (
        <FlyCamera
          {...camera('fly')}
          mode={p.mode}
          bounds={p.bounds}
          radius={p.radius}
          eyeHeight={p.eyeHeight}
          gravity={p.gravity}
          collider={collider}
        />
      )}
      {p['orbit mounted'] && (
        <OrbitCamera
          {...camera('orbit')}
          projection={p.projection}
          pivot={p.pivot}
          pan={p.pan}
          fit={p.fit}
          target={p.lookAt}
          minDistance={p.step}
          maxDistance={p.distance}
          minPolarAngle={p.min}
          maxAzimuthAngle={p.max}
          inertia={p.smoothTime}
          autoRotate={p.angle}
          bounds={p.bounds}
          collider={p.closed ? collider : null}
          cooperative={p.playing}
          edgePan
        />
      )}
      {p['rail mounted'] && (
        <RailCamera
          {...camera('rail')}
          points={p.points}
          closed={p.closed}
          value={p.value}
          playing={p.playing}
          end={p.end}
          lookAt={p.lookAt}
          onValueChange={finite}
        />
      )}
      {p['track mounted'] && (
        <KeyframeCamera
          {...camera('track')}
          keyframes={p.points.map((position, i) => ({ position, hold: i % 2, lookAt: i < 2 ? [0, 0, 0] : undefined }))}
          closed={p.closed}
          duration={p.duration}
          progress={p.progress}
          value={p.value}
          playing={p.playing}
          end={p.end}
          onValueChange={finite}
        />
      )}
    </>
  )
}

/** Events are dispatched rather than sent through the browser, which would take hours for the long form. */
function createActions(scene, refs, random) {
  const pick = (list) => list[Math.floor(random() * list.length)]
  const canvas = scene.state.gl.domElement
  const pointers = new Map()
  function point(type, pointerId, [clientX, clientY], { button = 0, target = canvas } = {}) {
    const buttons = pointers.get(pointerId)?.buttons ?? 0
    target.dispatchEvent(
      new PointerEvent(type, {
        bubbles: true,
        cancelable: true,
        clientX,
        clientY,
        pointerId,
        pointerType: pointerId === 1 ? 'mouse' : 'touch',
        button,
        buttons,
      }),
    )
  }
  function somewhere() {
    const kind = random()
    const object = kind < 0.55 ? scene.find(pick(handles))?.children[0] : undefined
    const world =
      kind > 0.75
        ? scene.find('parent').localToWorld(new Vector3(...pick(refs.app.current.shape.points)))
        : object?.getWorldPosition(new Vector3())
    const nearGizmo = () =>
      scene.pixelOf(...scene.find('parent').localToWorld(new Vector3(-4, 3, 0))).map((n) => n + random(-50, 50))
    const pixel = world ? scene.pixelOf(...world) : kind < 0.68 ? nearGizmo() : undefined
    return pixel?.every((n) => Math.abs(n) < 999) ? pixel : [random(0, 400), random(0, 300)]
  }
  function lift(type, id = pick([...pointers.keys()])) {
    const at = pointers.get(id)?.at
    if (pointers.delete(id)) point(type, id, at)
  }
  const key = (type, code = pick(keyNames)) =>
    document.activeElement.dispatchEvent(
      new KeyboardEvent(type, {
        bubbles: true,
        cancelable: true,
        code,
        key: code.replace('Left', code.startsWith('Arrow') ? 'Left' : ''),
        metaKey: code === 'MetaLeft' && type === 'keydown',
      }),
    )

  const weighted = {
    press: [
      5,
      () => {
        const [id, at, button] = [pick([1, 1, 2, 3]), somewhere(), pick([0, 0, 0, 0, 2])]
        pointers.set(id, { at, buttons: button || 1 })
        point('pointerdown', id, at, { button, target: random() < 0.05 ? document.querySelector('#stick') : canvas })
      },
    ],
    move: [
      12,
      () => {
        const id = pick([...pointers.keys()]) ?? 1
        const reach = pick([1, 20, 20, 900])
        const at = (pointers.get(id)?.at ?? somewhere()).map((n) => n + random(-reach, reach))
        if (pointers.has(id)) pointers.get(id).at = at
        point('pointermove', id, at)
      },
    ],
    release: [4, () => lift('pointerup')],
    cancel: [1, () => lift('pointercancel')],
    'lose a release': [0.3, () => pointers.delete(pick([...pointers.keys()]))],
    'key down': [4, () => key('keydown')],
    'key up': [4, () => key('keyup')],
    focus: [1.5, () => pick([...document.querySelectorAll('input, [tabindex]')])?.focus()],
    tool: [0.5, () => pick([...document.querySelectorAll('button')])?.click()],
    'double-click': [
      0.5,
      () => {
        const [clientX, clientY] = somewhere()
        canvas.dispatchEvent(new MouseEvent('dblclick', { bubbles: true, clientX, clientY }))
      },
    ],
    blur: [0.5, () => dispatchEvent(new Event('blur'))],
    wheel: [
      1,
      () =>
        canvas.dispatchEvent(
          new WheelEvent('wheel', {
            bubbles: true,
            cancelable: true,
            deltaY: pick([100, -3, 1e9]),
            deltaMode: pick([0, 1, 2]),
            ctrlKey: random() < 0.3,
            clientX: random(0, 400),
            clientY: random(0, 300),
          }),
        ),
    ],
    prop: [
      6,
      () => {
        const name = pick(Object.keys(choices))
        refs.app.current.set({ [name]: pick(choices[name]) })
      },
    ],
    frame: [
      6,
      () => {
        const delta = pick([1 / 60, 1 / 60, 1 / 240, 0, 0.5, 1e9, -1, NaN, Infinity, undefined])
        for (const { ref, store } of scene.state.internal.subscribers) ref.current(store.getState(), delta)
        scene.state.scene.updateMatrixWorld()
      },
    ],
    'call the camera': [
      1,
      () => {
        const fly = refs.fly.current
        pick([
          () => fly?.flyTo({ position: [1, 2, 9], lookAt: [0, 0, 0] }, { duration: pick([0, 0.2]) }),
          () => fly?.teleport([random(-9, 9), -4.5, 8]),
          () => fly?.setInput({ move: [NaN, pick([0, 9]), 0] }),
          () => fly && (fly.enabled = random() < 0.8),
          () => refs.orbit.current?.fit(pick([refs.wall, scene.find('parent'), null]), { duration: pick([0, 0.2]) }),
          () => refs.orbit.current?.flyTo({ height: pick([undefined, 9]), fov: 50 }, { duration: pick([0, 0.2]) }),
          () => refs.rail.current?.setValue(pick([NaN, 3, -99])),
          () => refs.rail.current?.resetLook(),
          () => refs.track.current?.setValue(pick([NaN, 3, -99])),
          () => refs.track.current?.resetLook(),
        ])()
      },
    ],
    'call the group': [
      1,
      () => {
        const group = refs.group.current
        pick([() => group.turn(random(-4, 4)), () => group.move([random(-9, 9), 1, 0]), group.focus])()
      },
    ],
    'pick up': [
      0.5,
      () => {
        const pointerId = pick([1, 4])
        if (pointers.has(pointerId)) return
        pointers.set(pointerId, { at: [0, 0], buttons: 1 })
        const init = { pointerId, pointerType: pointerId === 1 ? 'mouse' : 'touch', buttons: 1 }
        refs.app.current.set({ pickUp: new PointerEvent(pick(['pointerdown', 'click']), init) })
      },
    ],
    'look at the handles': [
      2,
      () => {
        scene.camera.position.set(pick([0, 0, 3]), pick([0, 0, 3]), 9)
        scene.camera.lookAt(0, 0, 0)
      },
    ],
  }
  const bag = Object.entries(weighted).flatMap(([name, [weight, act]]) =>
    Array(Math.round(weight * 10)).fill([name, act]),
  )
  return {
    next: () => pick(bag),
    liftAll: () => [1, 2, 3, 4].forEach((id) => (pointers.delete(id), point('pointerup', id, [0, 0]))),
  }
}

function findFault(scene, { props, shape }) {
  let fault
  scene.state.scene.traverse((object) => {
    if (!object.matrixWorld.elements.every(Number.isFinite)) fault = `${object.name || object.type} has a bad matrix`
  })
  const { position, quaternion } = scene.camera
  if (!Number.isFinite(position.length()) || !(Math.abs(quaternion.length() - 1) < 1e-6))
    fault = 'the camera has a bad pose'
  if (!scene.camera.projectionMatrix.elements.every(Number.isFinite)) fault = 'the camera has a bad lens'
  if (!shape.points.flat().every(Number.isFinite) || shape.points.length < 2) fault = 'the editor made a bad path'
  const strays = {
    path: (at) => (props.points.length ? new Polyline(props.points, props).closestToPoint(at).distance : 0),
    axis: ({ x, y, z }) => Math.hypot(x, y, Math.max(0, Math.abs(z) - 2)),
    hinge: ({ x, y, z }) => Math.hypot(Math.hypot(x - 1, z) - 1, y),
    plane: ({ x, y, z }) => Math.max(Math.abs(x) - 3, Math.abs(y) - 3, Math.abs(z)),
    surface: ({ x, y, z }) => Math.max(Math.abs(x) - 4.5, Math.abs(y) - 4.5, Math.abs(z + 3)),
  }
  for (const name of items) strays[name] = strays.plane
  for (const name of handles)
    if (scene.find(name) && !(strays[name](scene.find(name).position) < 1e-6)) fault = `${name} is off its constraint`
  return fault
}

const seeds = Array.from({ length: Math.ceil(STEPS / STEPS_A_RUN) }, (_, i) => i + 1)

let drags = 0
let gizmoDrags = 0

test.each(seeds)(`seed %d: ${STEPS_A_RUN} careless steps break nothing, and leave nothing behind`, async (seed) => {
  collectWarnings()
  const refs = Object.fromEntries(
    ['app', 'fly', 'orbit', 'rail', 'track', 'group', 'solid', 'wall'].map((name) => [name, createRef()]),
  )
  // OrbitControls is here to be paused. It listens elsewhere, since it cannot take dispatched pointers.
  const elsewhere = document.createElement('div')
  const orbit = <OrbitControls makeDefault domElement={elsewhere} camera={new PerspectiveCamera()} />
  const page = (canvas) => (
    <>
      {canvas}
      <TouchStick id="stick" controls={refs.fly} />
    </>
  )
  const scene = await mount(<>{orbit}</>, { page, camera: { position: [0, 0, 9] } })
  const { controls } = scene.state
  controls.update = () => {}
  const html = scene.element.outerHTML
  const listeners = watchListeners()
  const timers = [
    ['requestAnimationFrame', 'cancelAnimationFrame'],
    ['setInterval', 'clearInterval'],
  ].map((names) => names.map((name) => vi.spyOn(window, name)))

  const faults = []
  const counts = {}
  const open = {
    change(name, by) {
      counts[name] = (counts[name] ?? 0) + by
      if (by > 0 && handles.includes(name)) drags++
      if (by > 0 && name === 'gizmo') gizmoDrags++
      if (counts[name] !== Math.max(by, 0)) faults.push(`${name}'s starts and ends are not paired`)
    },
    check: (values) =>
      JSON.stringify(
        values,
        (_, part) => (typeof part === 'number' && !Number.isFinite(part) && faults.push('a callback got NaN'), part),
      ),
  }
  await scene.update(
    <>
      {orbit}
      <World refs={refs} open={open} />
    </>,
  )
  const actions = createActions(scene, refs, seeded(seed))
  for (let step = 0; step < STEPS_A_RUN; step++) {
    const [name, act] = actions.next()
    flushSync(act)
    // A handle takes a `pickUp`, and a group's slider finds its items, in a microtask.
    await Promise.resolve()
    expect(faults[0] ?? findFault(scene, refs.app.current), `step ${step}: ${name}`).toBeUndefined()
  }

  await scene.update(<>{orbit}</>)
  actions.liftAll()
  // The stick is still mounted. After a drag it keeps back a finger's late click, until the next press.
  document.dispatchEvent(new PointerEvent('pointerdown'))
  await nextFrame()
  const [[frames], [intervals, cleared]] = timers
  frames.mockClear()
  await nextFrame()
  await nextFrame()
  expect({
    faults,
    open: Object.values(counts).filter(Boolean),
    controls: controls.enabled,
    listeners: listeners(),
    html: scene.element.outerHTML,
    frames: frames.mock.calls.length - 2,
    intervals: intervals.mock.results.filter(({ value }) => !cleared.mock.calls.some(([id]) => id === value)),
  }).toEqual({ faults: [], open: [], controls: true, listeners: [], html, frames: 0, intervals: [] })
})

test('those runs did drag things', () => {
  expect(drags).toBeGreaterThan(3 * seeds.length)
  expect(gizmoDrags).toBeGreaterThan(0)
})
