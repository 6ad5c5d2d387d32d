import { Box3, DefaultLoadingManager, Group, Vector3 } from 'three'
import { GLTFExporter } from 'three/examples/jsm/exporters/GLTFExporter.js'
import { addAfterEffect } from '@react-three/fiber'
import { cleanup, screen } from '@testing-library/react'
import { expect, onTestFinished, test, vi } from 'vitest'
import { page } from 'vitest/browser'
import { HouseTour } from '../../docs/keyframes.md?example'
import Viewer from '../../docs/viewer.md?example'
import * as showcases from '../../stories/showcases/Showcases.stories.tsx'
import { slab } from '../support/building.js'
import { expectNear, forwardOf } from '../support/expect.js'
import { keys, mouse, touch } from '../support/input.js'
import { dropFile, eventually, openStory } from '../support/story.jsx'

/** A deck 8 m square with its top at 7 m, far from the origin, and a wall across it. */
function deck(unitsPerMeter = 1) {
  const model = new Group().add(slab([96, 104], [6, 7], [-4, 4]), slab([96, 104], [7, 10], [-4, -3]))
  model.name = 'deck'
  model.scale.setScalar(unitsPerMeter)
  return new GLTFExporter().parseAsync(model, { binary: true })
}

/** A .gltf of one triangle, with its buffer inside. */
function triangle({ corners = [0, 0, 0, 1, 0, 0, 0, 1, 0], indices = [0, 1, 2], ...changes } = {}) {
  const bytes = [new Float32Array(corners), new Uint32Array(indices)].flatMap(({ buffer }) => [
    ...new Uint8Array(buffer),
  ])
  return JSON.stringify({
    asset: { version: '2.0' },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0, name: 'triangle' }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 }, indices: 1 }] }],
    accessors: [
      { bufferView: 0, componentType: 5126, count: 3, type: 'VEC3', min: [0, 0, 0], max: [1, 1, 0] },
      { bufferView: 0, byteOffset: 36, componentType: 5125, count: 3, type: 'SCALAR' },
    ],
    bufferViews: [{ buffer: 0, byteLength: 48 }],
    buffers: [{ uri: `data:application/octet-stream;base64,${btoa(String.fromCharCode(...bytes))}`, byteLength: 48 }],
    ...changes,
  })
}

async function openViewer(module = showcases) {
  const app = await openStory(module, 'ModelViewer')
  return Object.assign(app, {
    async press(name) {
      screen.getByRole('button', { name }).scrollIntoView({ block: 'nearest' })
      await app.click(name)
      await app.settle()
    },
    async open(name, content, others) {
      dropFile(name, content, others)
      await eventually(() => screen.getByRole('group', { name }))
      await app.settle()
    },
  })
}

async function holdUntil(key, assertion) {
  await keys.down(key)
  await eventually(assertion)
  await keys.up(key)
}

const pressed = () => screen.getAllByRole('button', { pressed: true }).map((button) => button.textContent)
const depthOfSection = () => screen.getByRole('slider', { name: 'Depth of the section' }).valueAsNumber

test('in the sample, the section is dragged, a double click goes through it, and a shut door stops the walker', async () => {
  const app = await openViewer()
  const corner = app.centreOf('corner 0.5 -0.5')
  await app.drag([corner, corner.clone().setY(3), corner.clone().setY(1.5)])
  const height = app.centreOf('section').y
  expectNear([height], [1.5], 0.15)
  expect(depthOfSection()).toBeCloseTo((height + 0.2) / 6.16, 2)

  await mouse.doubleClick(app.at([2.4, 0, 0]))
  await app.settle()
  const { position } = app.camera
  expectNear(position, [2.4, 1.6, 0], 0.1)
  expect(app.find('section')).toBeUndefined()

  position.set(2.4, 1.6, 3)
  app.camera.rotation.set(0, Math.PI, 0)
  await holdUntil('w', () => expect(position.z).toBeGreaterThan(3.7))
  await app.settle()
  expect(position.z).toBeLessThan(3.8)
  // The door opens inwards.
  await holdUntil('s', () => expect(position.z).toBeLessThan(2.8))
  await app.settle()
  await mouse.click(app.at([2.4, 1.6, 4]))
  await eventually(() => expect(app.find('front door').rotation.y).toBeCloseTo(1.7))
  expect(position.z).toBeLessThan(2.8)
  await holdUntil('w', () => expect(position.z).toBeGreaterThan(4.2))
})

test('every change of mode starts from the view that shows, and the standard views frame the model', async () => {
  const app = await openViewer()
  await app.open('deck.glb', await deck())
  // Every frame then counts as a short one, however slowly it is drawn.
  let now = performance.now()
  vi.spyOn(performance, 'now').mockImplementation(() => now)
  const seen = []
  const look = () => seen.push(forwardOf(app.camera))
  onTestFinished(addAfterEffect(() => ((now += 40), look())))
  look()
  for (const mode of ['plan', 'fly', 'orbit', 'walk', 'plan']) await app.press(mode)
  const turns = seen.slice(1).map((forward, i) => forward.angleTo(seen[i]))
  expect(Math.max(...turns)).toBeLessThan(0.35)
  expect(app.camera.isOrthographicCamera).toBe(true)
  expectNear(forwardOf(app.camera), [0, -1, 0], 1e-3)

  await app.press('left')
  expect([pressed()[0], app.camera.isPerspectiveCamera]).toEqual(['orbit', true])
  expectNear(forwardOf(app.camera), [1, 0, 0], 1e-3)
  const { min, max } = new Box3().setFromObject(app.find('deck'))
  expect(new Vector3(min.x, min.y, max.z).project(app.camera).x).toBeCloseTo(0.8, 1)
})

test('a model in millimetres is walked in, and its unit and views outlast the page', async () => {
  let app = await openViewer()
  const glb = await deck(1000)
  await app.open('deck.glb', glb)
  expect(app.readOut()).toBe('8000 × 4000 × 8000 m')
  await app.press('mm')
  expect(app.readOut()).toBe('8 × 4 × 8 m')
  await mouse.doubleClick(app.at([101_000, 7000, 1000]))
  await app.settle()
  expectNear(app.camera.position, [101_000, 8600, 1000], 100)
  const standing = app.camera.position.clone()
  await page.getByRole('textbox').fill('<b>Deck')
  await app.press('Save view')
  await app.press('plan')
  await app.press('Save view')
  const inPlan = app.at([101_000, 7000, 1000])

  cleanup()
  app = await openViewer()
  expect(screen.queryByRole('button', { name: 'View 1' })).toBeNull()
  await app.open('deck.glb', glb)
  await app.press('View 1')
  expect(pressed()).toEqual(['plan', 'y', 'mm'])
  expectNear(app.at([101_000, 7000, 1000]), inPlan, 0.5)
  await app.press('<b>Deck')
  expect(pressed()).toEqual(['walk', 'off', 'mm'])
  expectNear(app.camera.position, standing, 1)
  await app.press('Delete View 1')
  expect(screen.queryByRole('button', { name: 'View 1' })).toBeNull()
  await app.press('Delete <b>Deck')
  await app.press('Bring back “<b>Deck”')
  await app.press('Bring back “View 1”')
  expect([...document.querySelectorAll('.saved')].map((row) => row.textContent)).toEqual(['<b>Deck×', 'View 1×'])

  // A walker of another size has no place where this one stood.
  await app.press('in')
  expect(pressed()).toEqual(['orbit', 'off', 'in'])
  expect(forwardOf(app.camera).angleTo(new Vector3(100_000, 8000, 0).sub(app.camera.position))).toBeLessThan(0.2)

  await app.press('Back to the sample')
  expect([app.find('deck'), pressed()[0]]).toEqual([undefined, 'orbit'])
  expect(app.camera.position.distanceTo(app.centreOf('front door'))).toBeLessThan(30)
})

test('a click walks to the ring, and leaving the upper floor keeps that storey in view', async () => {
  const app = await openViewer()
  await app.press('Landing')
  await mouse.move(app.at([2.6, 2.88, 1]))
  await eventually(() => expect(app.find('ring').visible).toBe(true))
  expectNear(app.find('ring').position, [2.6, 2.9, 1], 0.05)
  await mouse.click(app.at([2.6, 2.88, 1]))
  await eventually(() => expectNear(app.camera.position, [2.6, 4.48, 1], 0.05))

  await app.press('orbit')
  expect(pressed()).toEqual(['orbit', 'off'])
  await app.press('walk')
  await app.press('plan')
  expectNear(app.centreOf('section').y, 2.88 + 1.2, 0.02)
  await app.press('walk')
  expectNear(app.camera.position.y, 4.48, 0.02)
  expectNear(forwardOf(app.camera).y, 0, 1e-3)

  await app.press('Hall')
  await app.press('plan')
  await app.press('walk')
  expectNear(app.camera.position.y, 1.6, 0.02)
})

test('in fly, a finger on the place of the section’s frame looks around', async () => {
  const app = await openViewer()
  const [x, y] = app.at(app.centreOf('corner 0.5 -0.5'))
  const [depth, forward] = [depthOfSection(), forwardOf(app.camera)]
  await app.press('fly')
  await touch.down(1, [x, y])
  await touch.move({ 1: [x, y + 30] })
  await touch.move({ 1: [x, y + 80] })
  await eventually(() => expect(forwardOf(app.camera).angleTo(forward)).toBeGreaterThan(0.1))
  expect(depthOfSection()).toBe(depth)
})

test('the tour goes through the views that were saved on foot, gives way to any button, and says when it cannot go', async () => {
  const app = await openViewer()
  await app.open('deck.glb', await deck())
  expect(screen.getByRole('button', { name: 'Tour' }).disabled).toBe(true)
  await app.press('Save view')
  await mouse.doubleClick(app.at([101, 7, 1]))
  await app.settle()
  await app.press('Save view')
  const first = app.camera.position.clone()
  await holdUntil('w', () => expect(app.camera.position.distanceTo(first)).toBeGreaterThan(0.5))
  await app.settle()
  await app.press('Save view')
  const last = app.camera.position.clone()

  const seen = []
  onTestFinished(addAfterEffect(() => seen.push(app.camera.position.clone())))
  await app.press('Tour')
  await eventually(() => expect(pressed()).not.toContain('Tour'))
  expect(Math.min(...seen.map((position) => position.distanceTo(first)))).toBeLessThan(1e-3)
  expect(Math.max(...seen.map(({ y }) => y))).toBeLessThan(8.7)
  expectNear(app.camera.position, last, 1e-3)

  screen.getByRole('button', { name: 'Tour' }).click()
  await screen.findByText(/Touring/)
  await keys.press('Escape')
  expect(pressed()).not.toContain('Tour')
  screen.getByRole('button', { name: 'Tour' }).click()
  await screen.findByText(/Touring/)
  await app.press('left')
  expectNear(forwardOf(app.camera), [1, 0, 0], 1e-3)

  await app.press('Back to the sample')
  await mouse.doubleClick(app.at([2.4, -0.13, 6]))
  await app.settle()
  await app.press('Save view')
  await app.press('Tour')
  await eventually(() => expect(screen.getByRole('alert').textContent).toContain('Is a door shut?'))
  expect(pressed()).toEqual(['walk', 'off'])
})

test('the tape’s pins snap to corners, and the distance is in metres', async () => {
  const app = await openViewer()
  await app.open('deck.glb', await deck(1000))
  await app.press('mm')
  await app.press('Measure')
  await app.drag([app.centreOf('pin 1'), [98_000, 7000, 3000], [96_050, 7000, 3950]])
  await app.drag([app.centreOf('pin 2'), [103_000, 7000, 0], [103_950, 9950, -3000]])
  expect(document.querySelector('.label').textContent).toBe(`${Math.hypot(8, 3, 7).toFixed(2)} m`)

  await app.press('back')
  await app.press('Bring the pins here')
  expectNear([app.centreOf('pin 1').z, app.centreOf('pin 2').z], [-4000, -4000], 1)
})

test('a double click on a wall stands back from it', async () => {
  const app = await openViewer()
  await app.open('deck.glb', await deck())
  await app.press('front')
  await mouse.doubleClick(app.at([100, 9, -3]))
  await app.settle()
  expectNear(app.camera.position, [100, 8.6, 0], 0.1)
  expectNear(forwardOf(app.camera), [0, 0, -1], 0.01)
})

test('a .gltf opens with the files that come with it, and a plan is cut above the floor of a deep plinth', async () => {
  const app = await openViewer()
  const canvas = new OffscreenCanvas(2, 2)
  canvas.getContext('2d')
  const gltf = triangle({
    buffers: [{ uri: 'shed.bin', byteLength: 48 }],
    images: [{ uri: 'textures/old%20oak.png' }],
    textures: [{ source: 0 }],
    materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } } }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 }, indices: 1, material: 0 }] }],
  })
  const bin = await (await fetch(JSON.parse(triangle()).buffers[0].uri)).blob()
  await app.open('shed.gltf', gltf, { 'shed.bin': bin, 'old oak.png': await canvas.convertToBlob() })
  expect([app.readOut(), screen.queryByRole('alert')]).toEqual(['1 × 1 × 0 m', null])
  expect(app.find('triangle').material.map.image.width).toBe(2)

  const plinth = new Group().add(slab([0, 8], [0, 5], [0, 8]), slab([0, 8], [5, 8], [0, 1]))
  await app.open('plinth.glb', await new GLTFExporter().parseAsync(plinth, { binary: true }))
  await app.press('plan')
  expectNear(app.centreOf('section').y, 5 + 1.2, 1e-3)
})

test('the manual’s viewer orbits, shows a plan, walks to a tap and tours round a wall', async () => {
  const house = new Group().add(slab([-5, 5], [-1, 0], [-5, 5]), slab([-5, 2.5], [0, 3], [-0.1, 0.1]))
  const url = URL.createObjectURL(new Blob([await new GLTFExporter().parseAsync(house, { binary: true })]))
  DefaultLoadingManager.setURLModifier(() => url)
  onTestFinished(() => DefaultLoadingManager.setURLModifier(undefined))
  const app = await openViewer({ default: {}, ModelViewer: { render: () => <Viewer /> } })
  const { position } = app.camera
  await eventually(() => expect(position.length()).toBeGreaterThan(8))
  await mouse.drag([400, 200], [380, 260], [360, 300])
  await app.settle()
  expect(forwardOf(app.camera).y).toBeLessThan(-0.3)

  await app.press('Plan')
  expect(app.camera.isOrthographicCamera).toBe(true)
  expectNear(forwardOf(app.camera), [0, -1, 0], 1e-3)

  const seen = []
  onTestFinished(addAfterEffect(() => seen.push(position.clone())))
  await app.press('Tour')
  await eventually(() => expectNear(position, [3, 1.6, -3], 1e-3))
  await app.settle()
  const pastWall = seen.findLast(({ z }) => z > 0)
  expect(pastWall.x).toBeGreaterThan(2.6)

  await touch.down(1, app.at([0, 0, -3]))
  await touch.up(1)
  await eventually(() => expectNear(position, [0, 1.6, -3], 0.05))
  await app.press('Orbit')
  expect(position.length()).toBeGreaterThan(8)
  expect(forwardOf(app.camera).y).toBeCloseTo(-1 / Math.sqrt(5))
})

test('the manual’s tour sets off on foot from where a tap has led, and goes round a wall', async () => {
  const house = new Group().add(slab([-5, 5], [-1, 0], [-5, 6]), slab([-5, 2.5], [0, 3], [-0.1, 0.1]))
  const app = await openViewer({ default: {}, ModelViewer: { render: () => <HouseTour model={house} /> } })
  const { position } = app.camera
  await mouse.click(app.at([-1, 0, 2]))
  await eventually(() => expectNear(position, [-1, 1.6, 2], 0.05))

  const seen = []
  onTestFinished(addAfterEffect(() => seen.push(position.clone())))
  await app.click('Take the tour')
  await eventually(() => expect(position.z).toBeLessThan(-1))
  expect(seen.findLast(({ z }) => z > 0).x).toBeGreaterThan(2.6)
  await app.press('Stop')
  expectNear([position.y], [1.6], 0.05)
})

test('a bad file gets a plain message that can be dismissed, and the scene stays', async () => {
  const app = await openViewer()
  const glb = await deck()
  await app.open('deck.glb', glb)
  const before = app.camera.position.clone()
  const withCorner = (x) => triangle({ corners: [x, 0, 0, 1, 0, 0, 0, 1, 0] })
  const binaryStart = 28 + new DataView(glb).getUint32(12, true)
  for (const [i, [content, cause]] of [
    ['', 'it is empty.'],
    ['solid cube', 'it is not a glTF file.'],
    ['{"type":"Point"}', 'it is not a glTF file.'],
    [glb.slice(0, 7), 'it is cut short.'],
    [glb.slice(0, -500), 'it is cut short.'],
    [new Uint8Array(glb.slice()).fill(1, 4, 5), 'it is glTF 1.0.'],
    [new Uint8Array(glb.slice()).fill(0, 20), 'it is damaged.'],
    [new Uint8Array(glb.slice()).fill(0, binaryStart), 'its geometry has no size.'],
    ['{"asset":{"version":"2.0"}}', 'it holds no meshes.'],
    [triangle().slice(0, -20), 'it is damaged.'],
    [triangle({ buffers: [{ uri: 'house.bin', byteLength: 48 }] }), 'it needs house.bin.'],
    [triangle({ extensionsUsed: ['EXT_new'], extensionsRequired: ['EXT_new'] }), 'it needs EXT_new, which this viewer'],
    [triangle({ accessors: [] }), 'it is damaged.'],
    [triangle({ nodes: [{ mesh: 0, children: [0] }] }), 'it is damaged.'],
    [triangle({ nodes: [{ mesh: 0, scale: [0, 0, 0] }] }), 'its geometry has no size.'],
    [triangle({ indices: [0, 0, 0] }), 'its geometry has no size.'],
    [triangle({ indices: [0, 1, 3] }), 'its geometry refers to vertices that it does not have.'],
    [withCorner(NaN), 'some of its coordinates are not numbers.'],
    [withCorner(1e30), 'some of its coordinates are out of range.'],
  ].entries()) {
    dropFile(`<b>${i}.glb`, content)
    await expect
      .poll(() => screen.queryByRole('alert')?.textContent, { timeout: 5000 })
      .toContain(`Cannot open <b>${i}.glb: ${cause}`)
  }
  await app.press('Dismiss')
  expect(screen.queryByRole('alert')).toBeNull()
  expect(app.find('deck')).toBeDefined()
  expectNear(app.camera.position, before)

  vi.spyOn(console, 'error').mockImplementation(() => {})
  // As Notepad saves it, with a byte order mark.
  await app.open('bare.gltf', `\uFEFF${triangle({ images: [{ uri: 'wood.png' }], textures: [{ source: 0 }] })}\r\n`)
  expect(screen.getByRole('alert').textContent).toContain('Some textures of bare.gltf')
  expect(app.find('triangle')).toBeDefined()
  await app.press('walk')
  expect(document.querySelector('.hint').textContent).toContain('too small to walk in')
})

test('on a phone, either way up, nothing covers the stick', async () => {
  onTestFinished(() => page.viewport(800, 600))
  await page.viewport(375, 600)
  const app = await openViewer()
  await app.open('deck.glb', await deck())
  await app.press('walk')
  dropFile(`${'long name '.repeat(10)}.glb`, '')
  await screen.findByRole('alert')
  const stick = () => document.querySelector('.stick').getBoundingClientRect()
  for (const size of [
    [667, 320],
    [375, 600],
  ]) {
    await page.viewport(...size)
    const { left, right, top, bottom } = stick()
    expect(Math.min(left, top, size[0] - right, size[1] - bottom)).toBeGreaterThan(0)
    for (const other of document.querySelectorAll('.side, .hint')) {
      const box = other.getBoundingClientRect()
      expect(box.left > right || box.right < left || box.top > bottom || box.bottom < top).toBe(true)
    }
  }
  await app.settle()
  const start = app.camera.position.clone()
  const { x, y } = stick()
  await touch.down(1, [x + 48, y + 48])
  await touch.move({ 1: [x + 48, y] })
  await eventually(() => expect(app.camera.position.distanceTo(start)).toBeGreaterThan(0.3))
})
