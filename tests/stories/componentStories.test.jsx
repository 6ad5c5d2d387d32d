import { Vector3 } from 'three'
import { render, screen } from '@testing-library/react'
import { Polyline } from 'dollygrip'
import { describe, expect, onTestFinished, test } from 'vitest'
import { page } from 'vitest/browser'
import * as draggable from '../../stories/drag/Draggable.stories.tsx'
import * as fly from '../../stories/fly/FlyCamera.stories.tsx'
import * as stick from '../../stories/fly/TouchStick.stories.tsx'
import * as keyframes from '../../stories/keyframes/KeyframeCamera.stories.tsx'
import * as polyline from '../../stories/path/PolylineDraggable.stories.tsx'
import * as editor from '../../stories/rail/PathEditor.stories.tsx'
import * as rail from '../../stories/rail/RailCamera.stories.tsx'
import { streets } from '../../stories/rail/Ride.tsx'
import { route } from '../../stories/rail/Route.tsx'
import { spiral } from '../../stories/rail/Spiral.tsx'
import { trail } from '../../stories/rail/Trail.tsx'
import * as recipes from '../../stories/recipes/Recipes.stories.tsx'
import * as transform from '../../stories/transform/OrderedTransform.stories.tsx'
import { expectNear, forwardOf, rightOf, yawOf } from '../support/expect.js'
import { keys, mouse, touch } from '../support/input.js'
import { eventually, openStory } from '../support/story.jsx'

describe('FlyCamera', () => {
  async function pressAndMove(button) {
    await mouse.down([400, 250], button)
    await mouse.move([550, 250], [700, 250])
  }
  test.for([
    ['ThroughAField', () => pressAndMove('left')],
    ['RightDrag', () => pressAndMove('right')],
    ['Steer', () => mouse.move([700, 300])],
    ['DragSteer', () => pressAndMove('left')],
    ['KeysOnly', () => keys.down('ArrowRight')],
  ])('%s flies, turns and shows its pose', async ([name, turnRight]) => {
    const app = await openStory(fly, name)
    const before = app.readOut()
    await mouse.click([400, 300])
    await keys.down('w')
    await turnRight()
    await eventually(() =>
      expect([app.camera.position.z < 8.5, yawOf(app.camera) < -0.2, app.readOut() !== before]).toEqual([
        true,
        true,
        true,
      ]),
    )
  })

  test('PointerLock shows a crosshair', async () => {
    await openStory(fly, 'PointerLock')
    await mouse.click([400, 250])
    await eventually(() => expect(document.querySelector('.crosshair')).toBeTruthy())
  })

  test('ZUp keeps its horizon level, and rises along Z', async () => {
    const app = await openStory(fly, 'ZUp')
    await mouse.drag([400, 250], [500, 200])
    await keys.down('r')
    await eventually(() => expect(app.camera.position.z).toBeGreaterThan(3))
    expectNear([rightOf(app.camera).z, app.camera.position.y], [0, -9])
  })

  test('PhoneLayout moves by its stick', async () => {
    const app = await openStory(stick, 'PhoneLayout')
    await touch.down(0, [80, 490])
    await eventually(() => expect(app.camera.position.z).toBeLessThan(8))
  })
})

describe('OrderedTransform', () => {
  const originOf = (object) => object.matrix.elements.slice(12, 15)

  test('Playground orbits', async () => {
    const app = await openStory(transform, 'Playground')
    const before = yawOf(app.camera)
    await mouse.drag([400, 250], [300, 250])
    await eventually(() => expect(yawOf(app.camera)).toBeGreaterThan(before + 0.3))
  })

  test('AllSixOrders scrubs back to no transform', async () => {
    const app = await openStory(transform, 'AllSixOrders')
    expectNear(originOf(app.find('translate-scale-rotate')), [1, Math.sqrt(3), 0])
    await app.click('Operations applied', { role: 'slider', across: 0.01 })
    await eventually(() => expectNear(originOf(app.find('translate-scale-rotate')), [0, 0, 0]))
  })

  test('Steps shears once the turn comes before the stretch', async () => {
    const app = await openStory(transform, 'Steps')
    expect(app.readOut()).toContain('no shear')
    await app.click('Turn 40° about Z: earlier')
    await eventually(() => expect(app.readOut()).toContain('sheared'))
    await app.settle()
    expect(document.activeElement.ariaLabel).toBe('Turn 40° about Z: earlier')
  })

  test('HingeAndOrbit shuts its lid on a click', async () => {
    const app = await openStory(transform, 'HingeAndOrbit')
    await mouse.click(app.at([-2.2, 0.5, 0]))
    await eventually(() => expectNear(originOf(app.find('lid')), [0, 0, 0]))
  })

  test('PickingUnderShear hits the tip only with the kit', async () => {
    const app = await openStory(transform, 'PickingUnderShear')
    for (const [name, x, hit] of [
      ['plain group', 2, 'plain group'],
      ['plain group', 2.7, 'nothing'],
      ['OrderedTransform', 2.7, 'OrderedTransform'],
    ]) {
      await mouse.move(app.at([x / 3, 0, 0], app.find(name).parent))
      await eventually(() => expect(app.readOut()).toBe(`hit: ${hit}`))
    }
  })
})

describe('PolylineDraggable', () => {
  test.for(['Staircase', 'ThreeRegions', 'KnotInPerspective', 'CartOnALoop'])(
    '%s goes back along its path under the mouse',
    async (name) => {
      const app = await openStory(polyline, name)
      const handle = app.find('handle')
      // The keys step it along, which tells the mouse where the path runs.
      const trail = [handle.position.clone()]
      screen.getByRole('slider').focus()
      for (let i = 0; i < 20; i++) {
        await keys.press('ArrowRight')
        trail.push(handle.position.clone())
      }
      expect(trail[0].distanceTo(trail[20])).toBeGreaterThan(0.5)
      await app.settle()
      await app.drag(trail.toReversed(), handle.parent)
      expectNear(handle.position, trail[0], 1e-3)
    },
  )

  test('MillionSegments keeps to its layer', async () => {
    const app = await openStory(polyline, 'MillionSegments')
    const [x, y] = app.at(app.find('handle').position)
    await mouse.drag([x, y], [x - 20, y + 2], [x - 40, y + 2], [x - 60, y])
    await app.settle()
    expect(app.readOut()).toMatch(/segment 60[6-9],\d+ .* layer 25/)
  })

  test('TwoHandles cannot cross', async () => {
    const app = await openStory(polyline, 'TwoHandles')
    const from = app.find('from')
    await app.drag([from.position, [0, 3, 0], [3, 1, 0], [3, -1, 0]], from.parent)
    expect(app.readOut()).toBe('open 17:00 to 18:00')
  })
})

describe('Draggable', () => {
  test('AlongAnAxis slides the drawer, then the cabinet', async () => {
    const app = await openStory(draggable, 'AlongAnAxis')
    await app.drag([
      [0, 1.15, 1.1],
      [0, 1.15, 3],
    ])
    await app.drag([
      [0, 1.6, 0],
      [-1, 1.6, 0],
    ])
    expectNear(app.find('drawer').getWorldPosition(forwardOf(app.camera)), [-1, 0, 0.95], 0.01)
  })

  test('AroundAnAxis turns the dial by steps', async () => {
    const app = await openStory(draggable, 'AroundAnAxis')
    await app.drag([
      [1.5, 0.3, 1],
      [0.5, 0.3, 0.05],
    ])
    expect(app.find('dial').rotation.y).toBeCloseTo(-Math.PI / 2, 5)
  })

  test('OnAPlane stops the crate at the outline', async () => {
    const app = await openStory(draggable, 'OnAPlane')
    await app.drag([
      [-1.5, 0.8, 1],
      [2, 0.8, 1.5],
    ])
    expectNear(app.find('crate').position, [-0.4, 0, 1.5], 0.01)
  })

  test('OnASurface keeps the pin on the ring, and its head under the pointer all the way round', async () => {
    const app = await openStory(draggable, 'OnASurface')
    const pin = app.find('pin')
    const centre = new Vector3(1.5, 2.02, 0)
    const held = app.camera.position.clone().sub(centre).setLength(0.22).add({ x: 0, y: 0.62, z: 0 })
    const pixelAt = (angle) => app.at(new Vector3(1.5 * Math.cos(angle), 1.4, 1.5 * Math.sin(angle)).add(held))
    await mouse.down(pixelAt(0))
    for (const angle of [0.04, ...Array.from({ length: 20 }, (_, i) => 0.3 * (i + 1))]) {
      await mouse.move(pixelAt(angle))
      await eventually(() => expectNear(app.at(held, pin), pixelAt(angle), 2))
      expectNear(pin.position, [1.5 * Math.cos(angle), 1.4, 1.5 * Math.sin(angle)], 0.03)
    }
  })
})

test.each(['LookingAhead', 'LookingAtAPoint'])('RailCamera %s plays', async (name) => {
  const app = await openStory(rail, name)
  await app.click('Play')
  await eventually(() => expect(app.camera.position.z).toBeLessThan(5))
})

test('RailCamera LookingAtAPoint keeps well clear of its point', () => {
  expect(
    new Polyline(streets, { closed: true }).closestToPoint(rail.LookingAtAPoint.args.lookAt).distance,
  ).toBeGreaterThan(5)
})

test.each(['AProductShot', 'ALoop'])('KeyframeCamera %s plays, and scrubs to its close-up', async (name) => {
  const app = await openStory(keyframes, name)
  await app.click('Play')
  await eventually(() => expect(app.camera.position.x).toBeLessThan(5.99))
  await app.click('Play')
  await app.click('Time', { role: 'slider', across: name === 'ALoop' ? 0.58 : 0.73 })
  await eventually(() => expect(app.camera.fov).toBeLessThan(25))
})

test.for([
  ['InSpace', route],
  ['OnTerrain', trail],
  ['AThousandPoints', spiral],
])('PathEditor %s edits and undoes', async ([name, { points }]) => {
  const app = await openStory(editor, name)
  const markerPlace = () => app.find('marker')?.position.toArray() ?? []
  const before = markerPlace()
  const [x, y] = app.at(points.at(-1))
  await mouse.drag([x, y], [x - 15, y + 15])
  await app.click('Delete the point')
  await eventually(() => expect(app.readOut()).toBe(`${points.length - 1} points`))
  const undo = screen.getByText('Undo')
  undo.focus()
  await keys.press('Enter', 'Enter', 'Enter')
  await app.settle()
  expect([app.readOut(), undo.ariaDisabled, document.activeElement]).toEqual([`${points.length} points`, 'true', undo])
  expectNear(markerPlace(), before, 1e-6)
})

test.for([
  ['InSpace', route],
  ['OnTerrain', trail],
  ['AThousandPoints', spiral],
])('PathEditor %s has no point under its toolbar, on a phone on its side', async ([name, { points }]) => {
  await page.viewport(740, 340)
  onTestFinished(() => page.viewport(800, 600))
  const app = await openStory(editor, name)
  await app.settle()
  const { left, bottom } = screen.getByRole('group', { name: 'Path tools' }).getBoundingClientRect()
  expect(points.map((point) => app.at(point)).filter(([x, y]) => x > left - 4 && y < bottom + 4)).toEqual([])
})

describe('Recipes', () => {
  test('OrbitOrFly switches without a jump, and returns to a saved view', async () => {
    const app = await openStory(recipes, 'OrbitOrFly')
    const pose = () => [...app.camera.position, ...forwardOf(app.camera)]
    await mouse.down([300, 250], 'right')
    await mouse.move([400, 260])
    await mouse.up('right')
    await app.settle()
    const saved = pose()
    for (const name of ['Save view', 'orbit']) await app.click(name)
    await app.settle()
    expectNear(pose(), saved, 1e-6)
    await app.click('Avenue')
    await eventually(() => expectNear(pose(), [0, 2.4, 9, 0, 0, -1], 1e-6))
    for (const name of ['fly', 'View 3']) await app.click(name)
    await eventually(() => expectNear(pose(), saved, 1e-6))
  })

  test('InAPage leaves typing alone, and flies one view', async () => {
    const app = await openStory(recipes, 'InAPage')
    await app.click('Site name', { role: 'textbox' })
    await mouse.move([500, 250])
    await keys.type('wasd')
    await app.click('View 2', { role: 'application' })
    await keys.down('w')
    await eventually(() => expect(app.stateAt(1).camera.position.x).toBeLessThan(11.5))
    expect([screen.getByLabelText('Site name').value, app.camera.position.toArray()]).toEqual(['wasd', [0, 2.4, 9]])
  })

  test('YourOwnConstraint drags on its sphere, past its rim, and by key', async () => {
    const app = await openStory(recipes, 'YourOwnConstraint')
    // The handle is grabbed on the side of its ball that faces the camera.
    const held = app.camera.position.clone().sub(app.find('handle').position).setLength(0.2)
    await app.drag([app.find('handle').position, held.add({ x: -1.2, y: 0, z: 1.6 })])
    expectNear(app.find('handle').position, [-1.2, 0, 1.6], 0.01)
    await keys.press('ArrowUp')
    await eventually(() => expect(app.find('handle').position.y).toBeCloseTo(0.1, 1))
    await app.drag([app.find('handle').position, [4, 0, 0]])
    expect(app.find('handle').position.length()).toBeCloseTo(2, 9)
  })

  test('YourOwnConstraint stops short of the pole', async () => {
    const app = await openStory(recipes, 'YourOwnConstraint')
    screen.getByRole('slider').focus()
    for (let i = 0; i < 4; i++) {
      await keys.press('Shift+ArrowUp')
      await app.settle()
      expect(app.find('handle').position.z).toBeGreaterThan(0)
    }
    expect(app.find('handle').position.y).toBeGreaterThan(1.99)
  })

  test('PlainThree drags its bead', async () => {
    render(recipes.PlainThree.render({}))
    await eventually(() => expect(document.querySelector('canvas').width).toBe(800))
    await mouse.drag([400, 300], [450, 260], [500, 220])
    await eventually(() => expect(+screen.getByText(/^along/).textContent.slice(6)).toBeGreaterThan(6.5))
  })
})
