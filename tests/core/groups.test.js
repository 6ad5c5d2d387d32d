import { Group, Object3D, PerspectiveCamera, Vector2, Vector3 } from 'three'
import { onFloor, ScreenView, snapToItems, snapToWalls } from 'dollygrip/core'
import { expect, test, vi } from 'vitest'
import { Drag } from '../../src/core/drag/Drag.js'
import { DragValue } from '../../src/core/drag/DragValue.js'
import { FloorRules } from '../../src/core/floor/FloorRules.js'
import { ItemGroup } from '../../src/core/group/ItemGroup.js'
import { cameraAt, sampleAt } from '../support/drag.js'
import { expectNear } from '../support/expect.js'
import { areaAtFault, points, rectangle } from '../support/floor.js'
import { seeded } from '../support/random.js'

const keys = { shift: false, alt: false, ctrl: false, meta: false }
const outline = points([-5, -4], [3, -5], [5, 0], [1, 0], [1, 5], [-5, 5])
const obstacles = [rectangle(-3, 1, -1, 1.05)]
const inSpace = (corners) => corners.map(({ x, y }) => [x, 0, y])
const floor = { outline: inSpace(outline), obstacles: obstacles.map(inSpace) }

function addItem(group, parent, id, constraint, defaultValue) {
  const drag = new Drag(new DragValue())
  const item = { id, drag, enabled: true, object: new Object3D() }
  parent.add(item.object)
  drag.value.setOptions({ defaultValue })
  drag.constraint = constraint
  drag.modifiers = [snapToWalls(), snapToItems()]
  drag.mover = group.moverOf(item)
  group.add(item)
  return item
}

/** An item's corners as (x, z), by three's own rotation. */
function shapeOf({ size: [width, depth], drag }) {
  const { position, angle } = drag.value.shown
  return rectangle(-width / 2, -depth / 2, width / 2, depth / 2).map(({ x, y }) => {
    const corner = new Vector3(x, 0, y).applyAxisAngle(new Vector3(0, 1, 0), angle)
    return new Vector2(corner.x + position[0], corner.z + position[2])
  })
}

test('no drag or turn of any selection, with snapping, overlaps anything or changes its shape', () => {
  const camera = new PerspectiveCamera(50, 1)
  camera.position.set(3, 12, 9)
  camera.lookAt(0, 0, 0)
  camera.updateMatrixWorld()
  const view = new ScreenView(camera, 600, 600)
  const pointerAt = (point) => ({ pixel: view.project(point), ray: view.rayThrough(view.project(point)), view, keys })
  let commits = 0

  for (let seed = 1; seed <= 6; seed++) {
    const random = seeded(seed)
    const [group, parent] = [new ItemGroup(), new Group()]
    group.setOptions({ onChangeEnd: () => commits++ })
    const items = [
      [-3, -2],
      [0, -3],
      [2, -2],
      [-3, 3],
      [-0.5, 3],
      [-1, -0.5],
    ].map(([x, z], i) => {
      const size = [random(0.4, 1.8), random(0.4, 1)]
      const constraint = onFloor({ ...floor, footprint: size, grid: seed % 2 ? 0.25 : 0 })
      return Object.assign(addItem(group, parent, `${i}`, constraint, { position: [x, 0, z], angle: 0 }), { size })
    })
    const anywhere = () => new Vector3(random(-7, 7), 0, random(-7, 7))

    for (let step = 0; step < 30; step++) {
      const chosen = items.filter((_, i) => i === step % 6 || random() < 0.2)
      const spans = () => chosen.flatMap(shapeOf).map((corner) => corner.distanceTo(shapeOf(chosen[0])[0]))
      const before = spans()
      const expectSound = () => {
        expectNear(spans(), before, 1e-6)
        for (const item of chosen) {
          const others = items.filter((other) => other !== item).map(shapeOf)
          const fault = areaAtFault(shapeOf(item), outline, [...obstacles, ...others])
          expect(fault, `seed ${seed}, step ${step}`).toBeLessThan(2e-5)
        }
      }
      group.select(chosen.map(({ id }) => id))
      const [{ drag, object }] = chosen
      const origin = new Vector3(...drag.value.shown.position)
      if (random() < 0.3) {
        const move = group.beginMove('command')
        move.to({ turn: { pivot: origin, axis: [0, 1, 0], angle: random(-2, 2) } })
        expectSound()
        move.end()
      } else {
        drag.begin(pointerAt(origin), object, origin)
        for (let i = 0; i < 3; i++) {
          drag.move(pointerAt(anywhere()))
          expectSound()
        }
        drag.end()
      }
    }
  }
  expect(commits).toBeGreaterThan(150)
})

test.each([
  ['alone', ['a']],
  ['with another', ['a', 'b']],
])('in the open, a snapping item that moves %s has the floor searched once for each item', (_, selected) => {
  const [group, parent] = [new ItemGroup(), new Group()]
  const items = ['a', 'b', 'c'].map((id, i) => {
    const constraint = onFloor({ footprint: [1, 1] })
    return addItem(group, parent, id, constraint, { position: [3 * i, 0, -3 * i], angle: 0 })
  })
  group.setOptions({ selected })
  const camera = cameraAt([0, 12, 9])
  const [{ drag, object }] = items
  const search = vi.spyOn(FloorRules.prototype, 'move')
  drag.begin(sampleAt(camera, new Vector2(400, 300)), object, new Vector3())
  drag.move(sampleAt(camera, new Vector2(350, 340)))
  expect(drag.value.shown.position[0]).toBeLessThan(-1)
  expect(search).toHaveBeenCalledTimes(selected.length)
  search.mockRestore()
})

test('a turn in the world is right under a mirrored, scaled parent', () => {
  const [group, parent] = [new ItemGroup(), new Group()]
  parent.scale.set(-2, 2, 2)
  const item = addItem(group, parent, 'a', onFloor({ footprint: [1, 1] }), { position: [1, 0, 0], angle: 0 })
  group.setOptions({ selected: ['a'] })
  group.beginMove('command').to({ turn: { pivot: [0, 0, 0], axis: [0, 1, 0], angle: Math.PI / 2 }, offset: [4, 0, 0] })
  expect(item.drag.value.shown).toEqual({ position: [-2, 0, 1], angle: -Math.PI / 2 })
})

test('a wrong room or footprint is an error that names it, and a half-typed size is not', () => {
  expect(() =>
    onFloor({
      outline: [
        [0, 0],
        [4, 0],
        [4, 4],
      ],
    }),
  ).toThrow(/outline has no area.*\[x, 0, z\]/)
  expect(() => onFloor({ obstacles: floor.outline })).toThrow(/obstacles\[0\]\[0\]/)
  expect(() => onFloor({ footprint: [1, 1, 1] })).toThrow(/footprint .*\[width, depth\]/)
  expect(() => onFloor().clamp([1, 0, 1])).toThrow(/value\.position/)
  expect(() => [onFloor({ footprint: [0, 1] }), onFloor({ footprint: [NaN, 1] })]).not.toThrow()
})
