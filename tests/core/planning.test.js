import { onFloor, onWall, snapToItems, snapToWalls } from 'dollygrip/core'
import { describe, expect, test } from 'vitest'
import { expectNear } from '../support/expect.js'
import { seeded } from '../support/random.js'
import { box, Room } from '../support/room.js'

const outline = box(-3, -2, 3, 2)
const snaps = [snapToWalls(), snapToItems()]
const QUARTER = Math.PI / 2

const base = { size: [0.6, 0.9, 0.6], top: true }
const tall = { size: [0.6, 2.1, 0.6] }
const cabinet = { size: [0.6, 0.7, 0.3], elevation: 1.4 }
const window = { size: [1, 1.1, 0.1], elevation: 1, through: true }
const door = { size: [0.9, 2, 0.1], elevation: 0, through: true }
const table = { size: [1.2, 0.75, 0.8], top: true }
const tray = { size: [0.5, 0.04, 0.4], top: true, stacks: true }
const lamp = { size: [0.2, 0.7, 0.2], stacks: true }
// prettier-ignore
const chair = { size: [0.4, 0.9, 0.4], parts: [[-0.2, -0.2, 0.2, 0.2, 0, 0.45], [-0.2, -0.2, 0.2, -0.15, 0.45, 0.9]] }
// prettier-ignore
const openTable = { ...table, parts: [[-0.6, -0.4, 0.6, 0.4, 0.7, 0.75], [-0.6, -0.4, -0.55, 0.4, 0, 0.7], [0.55, -0.4, 0.6, 0.4, 0, 0.7]] }
const resize = { min: [0.3, 0.3, 0.2], max: [2, 2.4, 1] }

const changedIn = ({ mock }) => mock.calls.map(([changes]) => changes.map(({ id }) => id).sort())

describe('the floor', () => {
  test('a selection that jams on a sharp corner does not go into it', () => {
    // prettier-ignore
    const room = new Room({ outline: box(-6, -5, 6, 5), obstacles: [[[-2, -1], [-1, -1], [-1.5, 0]]] })
    room
      .add('a', { size: [0.7, 1, 0.7], at: [1.4, -1.7], angle: 2.7 })
      .add('b', { size: [1.5, 1, 0.6], at: [-1, -1.3] })
    room.group.select(['a', 'b'])
    room.drag('a', [-0.5, 2.8], [0.8, -1], [0.9, -1])
    expect(room.faults()).toEqual([])
  })

  test('no selection that is dragged to and fro among sharp corners goes into one', () => {
    for (let seed = 1; seed <= (Number(process.env.SEEDS) || 15); seed++) {
      const random = seeded(seed)
      // prettier-ignore
      const spike = (x) => [[x - random(0.05, 0.5), -1], [x + random(0.05, 0.5), -1], [x + random(-0.5, 0.5), 0.5]]
      const room = new Room({ outline: box(-5, -4, 5, 4), obstacles: [spike(-1.5), spike(1.5)] })
      const anywhere = () => [random(-3, 3), random(-2, 3)]
      for (const id of 'ab') {
        room.add(id, { size: [random(0.5, 1.5), 1, random(0.4, 0.8)], angle: random(-3, 3) })
        room.grab(id, [0, 0], true).to(anywhere()).end()
      }
      room.group.select(['a', 'b'])
      const hand = room.grab('a')
      for (let i = 0; i < 12; i++) {
        const [x, z] = anywhere()
        hand.to([x, z], [x + 0.1, z])
        expect(room.faults(), `seed ${seed}, move ${i}`).toEqual([])
      }
    }
  })

  test('an item that the app has put on a sharp corner goes no deeper', () => {
    // prettier-ignore
    const room = new Room({ obstacles: [[[-0.2, -2], [0.2, -2], [0, 0]]] }).add('a', { size: [1, 1, 1], at: [0, 0.49] })
    room.drag('a', [0.1, -1])
    expect(room.at('a')[1]).toBeCloseTo(0.49, 9)
  })

  test('a line just short of a wall, such as the face of its door, does not keep an item from standing flush', () => {
    const room = new Room({ outline, modifiers: [snapToItems()] })
    room.add('door', { ...door, at: [-3, 1.4, 0], angle: QUARTER }).add('table', { ...table, at: [0, -1] })
    const hand = room.grab('table').to([-2.33, -1])
    expectNear(room.at('table')[0], -2.35)
    hand.to([-2.42, -1])
    expectNear(room.at('table')[0], -2.35)
    hand.to([-2.7, -1])
    expectNear(room.at('table')[0], -2.4)
  })

  test('the place that a held item came from stays free, so that Escape can put it back', () => {
    const room = new Room({ outline }).add('a', { ...base, at: [0, 0] }).add('b', { ...base, at: [2, 0] })
    const first = room.grab('a').to([-2, 0])
    room.drag('b', [0, 0])
    first.cancel()
    expectNear([...room.at('a'), ...room.at('b')], [0, 0, 0, 0.6, 0, 0])
    const again = room.grab('a').to([-2, 0])
    const second = room.grab('b').to([0.1, 0])
    again.end()
    second.to([0, 0]).end()
    expectNear(room.at('b'), [0, 0, 0])
  })

  test('a table stays under a lamp that another finger holds, and a held table takes no lamp', () => {
    const room = new Room({ outline }).add('table', { ...table, at: [0, 0] }).add('lamp', { ...lamp, at: [0, 0, 0.75] })
    const hand = room.grab('lamp').to([2, 1])
    room.drag('table', [-2, 0])
    hand.cancel()
    expect(room.faults()).toEqual([])
    room.drag('lamp', [2, 1])
    const other = room.grab('table').to([-1, 0])
    room.drag('lamp', [-1, 0])
    other.cancel()
    expect(room.faults()).toEqual([])
  })

  test('on a slanted wall, two cabinets snap flush', () => {
    // prettier-ignore
    const room = new Room({ outline: [[-3, -1], [3, -3], [3, 3], [-3, 3]], modifiers: snaps })
    room.add('a', { ...base, at: [0, 0] }).add('b', { ...base, at: [2, 0] })
    room.drag('a', [0, -2])
    const [x, z] = room.at('a')
    room.drag('b', [2, -2.6], [x + 0.65, z - 0.3])
    expect(room.gaps('b').left.length).toBe(0)
    expect(Math.hypot(room.at('b')[0] - x, room.at('b')[1] - z)).toBeCloseTo(0.6, 6)
  })

  test('a thin item turns up to a wall, and never through it', () => {
    // prettier-ignore
    const room = new Room({ outline, obstacles: [[[-2, -0.01], [2, -0.01]], [[-2, 0.01], [2, 0.01]]] })
    room.add('pane', { size: [1, 1, 0.004], at: [0, 0] }).turn(['pane'], 1)
    expectNear(room.at('pane'), [0, 0, 0], 1e-5)
    expect(room.value('pane').angle).toBeCloseTo(0.016, 4)
  })

  test.each([3, -3])('what is put down while looking %i° from level is on the floor ahead', (degrees) => {
    const target = [0, -10, 1.6 + 10 * Math.tan((degrees * Math.PI) / 180)]
    const room = new Room({ outline: box(-9, -30, 9, 9), eye: [0, -1, 1.6], target }).add('a', base)
    room.grab('a', [0, 0], true).to(target).end()
    expectNear(room.at('a'), [0, -4.2, 0], 1e-6)
  })
})

describe.each([
  ['in metres', {}],
  ['in millimetres with Z up', { unit: 1000, up: 'z' }],
])('%s', (_, world) => {
  const roomOf = (options) => new Room({ outline, ...world, ...options })
  const expectAt = (actual, expected) => expectNear(actual, expected, 1e-6)

  test.each([
    ['from above', undefined],
    ['from the front', [0.5, 5, 3]],
  ])(
    'seen %s, a wall cabinet passes over a base unit, lines up with it, and stops at a tall unit and a window',
    (__, eye) => {
      const room = roomOf({ eye, modifiers: snaps })
      room.add('base', { ...base, at: [0, -1.7] }).add('tall', { ...tall, at: [1.5, -1.7] })
      room.add('window', { ...window, at: [-2, -2, 1] }).add('cabinet', { ...cabinet, at: [-0.8, -1.85, 1.4] })
      const hand = room.grab('cabinet', [-0.8, -1.7, 1.8])
      hand.to([0.04, -1.7, 1.8])
      expectAt(room.at('cabinet'), [0, -1.85, 1.4])
      hand.to([1.4, -1.7, 1.8])
      expectAt(room.at('cabinet'), [0.9, -1.85, 1.4])
      hand.to([-1.8, -1.7, 1.8]).end()
      expectAt(room.at('cabinet'), [-1.2, -1.85, 1.4])
      room.press('cabinet', 1, 0, 40)
      expectAt(room.at('cabinet'), [0.9, -1.85, 1.4])
      room.press('cabinet', 10, 0)
      expectAt(room.at('cabinet'), [2.1, -1.85, 1.4])
      room.drag('tall', [2.2, -1.7])
      expectAt(room.at('tall'), [1.5, -1.7, 0])
    },
  )

  test("a chair's seat goes under a table, and its back stops it", () => {
    const room = roomOf()
      .add('table', { ...openTable, at: [0, 0] })
      .add('chair', { ...chair, at: [0, -1.2] })
    room.drag('chair', [0, 0])
    expectAt(room.at('chair'), [0, -0.25, 0])
  })

  test('a lamp stands on the top that shows under its base, slides on it, and comes down again', () => {
    const room = roomOf({ eye: [0, 5, 3] }).add('table', { ...table, at: [0, -1.6] })
    room.add('vase', { ...lamp, at: [0.3, -1.6, 0.75] }).add('lamp', { ...lamp, at: [2, 1] })
    const hand = room.grab('lamp', [2, 1, 0.5]).to([-0.3, -1.6, 1.25])
    expectAt(room.at('lamp'), [-0.3, -1.6, 0.75])
    hand.to([0.25, -1.6, 1.25])
    expectAt(room.at('lamp'), [0.1, -1.6, 0.75])
    hand.to([0, -2, 1.5])
    expectAt(room.at('lamp').slice(1), [-1.9, 0.75])
    hand.to([-2, 0, 0.5]).end()
    expectAt(room.at('lamp'), [-2, 0, 0])
  })

  test('a lamp that is held by its shade goes on to the top that the pointer is on, and not behind it', () => {
    const room = roomOf({ eye: [0, 4, 5] }).add('base', { ...base, at: [0, -1] })
    room.add('lamp', { ...lamp, at: [2, 1] })
    const hand = room.grab('lamp', [2, 1, 0.6]).to([0, -1, 0.9])
    expectAt(room.at('lamp'), [0, -0.7, 0.9])
    hand.to([0, -1, 1.5])
    expectAt(room.at('lamp'), [0, -1, 0.9])
    // Its shade is in front of the top, but its base shows on the floor.
    hand.to([0, 0, 0.6]).end()
    expectAt(room.at('lamp'), [0, 0, 0])
  })

  test('a chair never stands on a table, by pointer or by keys', () => {
    const room = roomOf({ eye: [0, 5, 3] }).add('table', { ...table, at: [0, 0] })
    room.add('chair', { ...chair, at: [2, 0] }).drag('chair', [0.3, 0.3, 0.75], [0.5, 0])
    expect(room.at('chair')[2]).toBe(0)
    room.drag('chair', [2, 0])
    room.press('chair', -1, 0, 30)
    expectAt(room.at('chair'), [0.8, 0, 0])
  })

  test('by keys a lamp climbs on to a table, crosses it, and comes down on the far side', () => {
    const room = roomOf()
      .add('table', { ...table, at: [0, 0] })
      .add('lamp', { ...lamp, at: [-1, 0] })
    const heights = Array.from({ length: 16 }, () => {
      room.press('lamp', 1, 0)
      expect(room.faults()).toEqual([])
      return room.at('lamp')[2]
    })
    expect(heights.filter((height, i) => height !== heights[i - 1])).toEqual([0, 0.75, 0])
    expect(room.at('lamp')[0]).toBeGreaterThan(0.7)
  })

  test('a top may be below the end of its span, and one that is full takes nothing more', () => {
    const room = roomOf().add('sink', { size: [0.6, 1.2, 0.6], top: 0.9, at: [0, 0] })
    room.add('box', { size: [0.7, 0.2, 0.7], stacks: true, at: [2, 0] }).add('lamp', { ...lamp, at: [-2, 0] })
    room.drag('box', [0, 0])
    expectAt(room.at('box'), [0, 0, 0.9])
    room.drag('lamp', [0, 0])
    expectAt(room.at('lamp'), [-0.4, 0, 0])
  })

  describe('a lamp on a tray on a table', () => {
    const laid = (options) =>
      roomOf(options)
        .add('lamp', { ...lamp, at: [0.4, 0, 0.79] })
        .add('table', { ...table, at: [0, 0] })
        .add('tray', { ...tray, at: [0.3, 0, 0.75] })

    test('rides in the same change and commit, and goes back on Escape', () => {
      const room = laid()
      room.drag('table', [1, 1])
      expectAt([...room.at('tray'), ...room.at('lamp')], [1.3, 1, 0.75, 1.4, 1, 0.79])
      expect(changedIn(room.calls.onChange)).toEqual([['lamp', 'table', 'tray']])
      expect(changedIn(room.calls.onChangeEnd)).toEqual([['lamp', 'table', 'tray']])
      room.grab('table').to([-1, 0]).cancel()
      expectAt(room.at('lamp'), [1.4, 1, 0.79])
      expect(room.calls.onChangeEnd).toHaveBeenCalledTimes(1)
    })

    test('turns with it, also when a wall turns the table', () => {
      const room = laid({ modifiers: snaps })
      room.turn(['table'], QUARTER)
      expectAt([...room.at('lamp'), room.value('lamp').angle], [0, -0.4, 0.79, QUARTER])
      room.drag('table', [2.9, 0.8])
      expectAt([...room.at('lamp'), room.value('lamp').angle], [2.6, 1.2, 0.79, -QUARTER])
    })

    test.each(['table', 'lamp'])('rides once in a selection that is dragged by the %s', (id) => {
      const room = laid({ eye: [1, 5, 4] })
      room.group.select(['lamp', 'table'])
      const [x, z, height] = room.at(id)
      room.drag(id, [x - 1, z + 1, height])
      expectAt([...room.at('table'), ...room.at('lamp')], [-1, 1, 0, -0.6, 1, 0.79])
      expect(changedIn(room.calls.onChangeEnd)).toEqual([['lamp', 'table', 'tray']])
    })

    test('goes to the floor with the tray, which never stands on it', () => {
      const room = laid()
      room.drag('tray', [0.35, 0], [-2, 1])
      expectAt([...room.at('tray'), ...room.at('lamp')], [-2, 1, 0, -1.9, 1, 0.04])
    })

    test('stops the table at a wall cabinet', () => {
      const room = laid().add('cabinet', { ...cabinet, at: [2.85, 0, 1.4], angle: -QUARTER })
      room.drag('table', [2.9, 0])
      expectAt(room.at('table'), [2.2, 0, 0])
    })

    test('rises with the table as far as a wall cabinet lets it, and keeps the table under the tray', () => {
      const room = roomOf()
        .add('table', { ...table, resize, at: [0, -1.6] })
        .add('lamp', { ...lamp, at: [0.2, -1.85, 0.75] })
      room.add('cabinet', { ...cabinet, elevation: 1.6, at: [0, -1.85, 1.6] })
      room.pull('table', 'top', 1)
      expectAt([...room.sizeOf('table'), ...room.at('lamp')], [1.2, 0.9, 0.8, 0.2, -1.85, 0.9])
      room.pull('table', 'right', -0.8)
      expectAt([...room.sizeOf('table'), ...room.at('lamp')], [0.8, 0.9, 0.8, 0.2, -1.85, 0.9])
      expect(room.faults()).toEqual([])
    })

    test('comes down when the table has gone', () => {
      const room = laid()
      room.remove('table')
      expect(room.group.settle()).toEqual([])
      expectAt([...room.at('tray'), ...room.at('lamp')], [0.3, 0, 0, 0.4, 0, 0.04])
      expect(changedIn(room.calls.onChange)).toEqual([['lamp', 'tray']])
    })
  })

  describe('a door', () => {
    // prettier-ignore
    const stepped = [[-3, -2], [0, -2], [0, -1.6], [3, -1.6], [3, 0], [1, 0], [1, 2], [-3, 2]]
    const withDoor = (options) => roomOf({ outline: stepped, ...options }).add('door', { ...door, at: [-2, -2] })
    const placeOf = (room) => [
      ...room.at('door'),
      Math.sin(room.value('door').angle),
      Math.cos(room.value('door').angle),
    ]

    test('follows the pointer round inner and outer corners, and skips a wall that is too short', () => {
      const room = withDoor()
      const hand = room.grab('door')
      for (const [pointer, place] of [
        [
          [-0.1, -1.9],
          [-0.45, -2, 0, 0, 1],
        ],
        [
          [0.1, -1.65],
          [0.45, -1.6, 0, 0, 1],
        ],
        [
          [2.9, -0.8],
          [3, -0.8, 0, -1, 0],
        ],
        [
          [1.1, -0.1],
          [1.45, 0, 0, 0, -1],
        ],
        [
          [0.9, 0.6],
          [1, 0.6, 0, -1, 0],
        ],
      ]) {
        hand.to(pointer)
        expectAt(placeOf(room), place)
      }
    })

    test('goes all round the room by keys, and never overlaps a window', () => {
      const room = withDoor().add('window', { ...window, at: [-1, 2, 1], angle: Math.PI })
      const walls = []
      const isAt = (x, z) => Math.hypot(room.at('door')[0] - x, room.at('door')[1] - z) < 1e-6
      for (const [right, up, x, z] of [
        [1, 0, 3, -1.15],
        [0, -1, 2.55, 0],
        [-1, 0, 1, 0.45],
        [0, -1, 0.55, 2],
        [-1, 0, -0.05, 2],
      ]) {
        for (let i = 0; i < 50; i++) room.press('door', right, up)
        expect(room.faults()).toEqual([])
        walls.push(isAt(x, z))
      }
      expect(walls).toEqual([true, true, true, true, true])
      room.drag('door', [-1.2, 2])
      expectAt(room.at('door'), [-0.05, 2, 0])
    })

    test('goes to the wall that the pointer is on, through a near wall that is seen from behind', () => {
      const room = roomOf({ eye: [1, 6, 2.5], target: [0, 0, 1] }).add('door', { ...door, at: [-2, -2] })
      const hand = room.grab('door', [-2, -2, 1]).to([1, -2, 1.9])
      expectAt(room.at('door'), [1, -2, 0])
      hand.to([-3, -0.5, 1.5]).end()
      expectAt(room.at('door'), [-3, -0.5, 0])
    })

    test('takes up both sides of a wall of two points', () => {
      // prettier-ignore
      const room = roomOf({ obstacles: [[[-2, 0], [2, 0]]], eye: [0, 6, 5] }).add('door', { ...door, at: [0, 0] })
      room.add('cabinet', { ...cabinet, at: [3 - 0.15, 1, 1.4], angle: -QUARTER })
      room.drag('cabinet', [-1.5, 0.15, 1.4])
      expectAt([...room.at('cabinet'), room.value('cabinet').angle], [-1.5, 0.15, 1.4, 0])
      room.lookFrom([0, -6, 5])
      room.drag('cabinet', [-1.4, -0.15, 1.4], [-0.2, -0.15, 1.4])
      expectAt(room.at('cabinet'), [-0.75, -0.15, 1.4])
    })
  })

  test('a picture slides up and down between its limits, and over a base unit', () => {
    const room = roomOf({ eye: [0, 4, 1.6], target: [0, 0, 1.2] }).add('base', { ...base, at: [0, -1.7] })
    room.add('picture', { size: [0.4, 0.4, 0.02], elevation: [0.5, 1.8], at: [1, -1.99, 1.2] })
    const hand = room.grab('picture').to([0.1, -1.99, 0.6])
    expectAt(room.at('picture'), [0.1, -1.99, 0.9])
    hand.to([-1, -1.99, 2.1]).end()
    expectAt(room.at('picture'), [-1, -1.99, 1.8])
    room.press('picture', 0, -1, 40)
    expectAt(room.at('picture'), [-1, -1.99, 0.5])
  })

  test('a base unit and the cabinet over it move together along the wall, and cannot be turned', () => {
    const room = roomOf()
      .add('base', { ...base, at: [0, -1.7] })
      .add('cabinet', { ...cabinet, at: [0, -1.85, 1.4] })
    room.group.select(['base', 'cabinet'])
    room.drag('base', [1, 0])
    room.drag('cabinet', [2.9, 0, 1.4])
    room.turn(['base', 'cabinet'], QUARTER)
    expectAt([...room.at('base'), ...room.at('cabinet'), room.value('base').angle], [2.7, -1.7, 0, 2.7, -1.85, 1.4, 0])
  })

  test.each([-1, -3])('after a wall has moved to %i, its things are on it, in their order', (z) => {
    const room = roomOf()
      .add('sofa', { ...base, at: [2, 1] })
      .add('window', { ...window, at: [0.3, -2, 1] })
    room.add('a', { ...cabinet, at: [-1.1, -1.85, 1.4] }).add('b', { ...cabinet, at: [-0.5, -1.85, 1.4] })
    room.add('base', { ...base, at: [2, -1.7] }).add('lamp', { ...lamp, at: [2.1, -1.6, 0.9] })
    room.setWalls(box(-3, z, 3, 2))
    expect(room.group.settle()).toEqual([])
    expectAt(
      [...room.at('a'), ...room.at('b'), ...room.at('window')],
      [-1.1, z + 0.15, 1.4, -0.5, z + 0.15, 1.4, 0.3, z, 1],
    )
    expectAt(room.at('lamp'), [2.1, Math.max(z + 0.4, -1.6), 0.9])
    expect(room.faults()).toEqual([])
    expect(changedIn(room.calls.onChangeEnd)).toEqual([
      z < -2 ? ['a', 'b', 'window'] : ['a', 'b', 'base', 'lamp', 'window'],
    ])
    room.group.settle()
    expect(room.calls.onChangeEnd).toHaveBeenCalledTimes(1)
  })

  test('a window stays on a wall that swings by more than 45°, when no other will do', () => {
    const room = roomOf().add('window', { ...window, at: [0, -2, 1] })
    // prettier-ignore
    room.setWalls([[-1, -3.5], [1, -0.5], [1, 2], [-1, 2]])
    expect([room.group.settle(), room.faults()]).toEqual([[], []])
    expectAt(room.at('window'), [0, -2, 1])
  })

  test('a row that a wall has pushed keeps its order, and what finds no place is named', () => {
    const room = roomOf()
      .add('a', { ...cabinet, at: [2.1, -1.85, 1.4] })
      .add('b', { ...cabinet, at: [2.7, -1.85, 1.4] })
    room.add('wide', { size: [5.5, 1, 0.5], at: [0, 1] })
    room.setWalls(box(-3, -2, 2, 2))
    expect(room.group.settle()).toEqual(['wide'])
    expectAt([room.at('a')[0], room.at('b')[0]], [1.1, 1.7])
  })

  // prettier-ignore
  test.each([
    ['has come in and is shorter', box(-3, -1, 2.7, 2)],
    ['has swung in at its left end', [[-3, -1], [3, -2], [3, 2], [-3, 2]]],
    ['has swung out at its left end', [[-3, -3], [3, -2], [3, 2], [-3, 2]]],
    ['has swung in at its right end', [[-3, -2], [3, -1], [3, 2], [-3, 2]]],
  ])('a row that reaches the corner keeps its order on a wall that %s', (__, moved) => {
    const xs = { a: 1.5, b: 2.1, c: 2.7 }
    for (const ids of ['abc', 'cba', 'bca', 'acb']) {
      const room = roomOf().add('w', { ...window, at: [0.7, -2, 1] })
      for (const id of ids) room.add(id, { ...cabinet, at: [xs[id], -1.85, 1.4] })
      room.setWalls(moved)
      expect(room.group.settle()).toEqual([])
      const byX = Object.keys(room.items).sort((a, b) => room.at(a)[0] - room.at(b)[0])
      expect(byX).toEqual(['w', 'a', 'b', 'c'])
      expect(room.faults()).toEqual([])
    }
  })

  test.each([
    [2.8, { a: 2.1, b: 1.5 }],
    [2.3, { a: 1.4, b: 2 }],
  ])('shallow units stay against their wall when its end comes in to %d', (end, xs) => {
    for (const ids of ['ab', 'ba']) {
      const room = roomOf()
      for (const id of ids) room.add(id, { size: [0.6, 0.9, 0.3], at: [{ a: 2.1, b: 2.7 }[id], -1.85] })
      room.add('stool', { size: [0.6, 0.5, 0.6], at: [2.7, 1] })
      room.setWalls(box(-3, -2, end, 2))
      expect(room.group.settle()).toEqual([])
      expectAt([...room.at('a'), ...room.at('b')], [xs.a, -1.85, 0, xs.b, -1.85, 0])
      expectAt(room.at('stool'), [end - 0.3, 1, 0])
    }
  })

  test('a unit whose wall is full takes the nearest place in the room', () => {
    const room = roomOf().add('long', { size: [5.4, 0.9, 0.6], at: [-0.3, -1.7] })
    room.add('unit', { ...base, at: [2.7, -1.7] }).setWalls(box(-3, -2, 2.8, 2))
    expect(room.group.settle()).toEqual([])
    expectAt(room.at('unit'), [2.5, -1.1, 0])
  })

  describe('while a wall is moving', () => {
    function squeezed() {
      const room = roomOf().add('table', { ...table, at: [2.2, 0] })
      room.add('lamp', { ...lamp, at: [2.4, 0, 0.75] }).add('cabinet', { ...cabinet, at: [1.2, -1.85, 1.4] })
      const before = Object.keys(room.items).map((id) => room.value(id))
      for (const end of [2, 1, 0]) {
        room.setWalls(box(-3, -2, end, 2))
        room.group.settle({ commit: false })
      }
      return { room, before }
    }

    test('things follow it in and out again, and one commit counts from where they began', () => {
      const { room, before } = squeezed()
      expectAt([room.at('table')[0], room.at('lamp')[0], room.at('cabinet')[0]], [-0.6, -0.4, -0.3])
      room.setWalls(box(-3, -2, 2, 2))
      room.group.settle({ commit: false })
      expect(room.calls.onChangeEnd).not.toHaveBeenCalled()
      room.group.settle()
      expectAt([...room.at('lamp'), room.at('cabinet')[0]], [1.6, 0, 0.75, 1.2])
      expect(changedIn(room.calls.onChangeEnd)).toEqual([['lamp', 'table']])
      expect(room.calls.onChangeEnd.mock.calls[0][0].map(({ startValue }) => startValue)).toEqual(before.slice(0, 2))
    })

    test('putting it back puts everything back, with no commit', () => {
      const { room, before } = squeezed()
      room.setWalls(outline)
      room.group.settle()
      expect(Object.keys(room.items).map((id) => room.value(id))).toEqual(before)
      expect(room.calls.onChangeEnd).not.toHaveBeenCalled()
    })

    test('an item that the user moves meanwhile stays where it is put', () => {
      const { room } = squeezed()
      room.drag('table', [-2, 1])
      room.setWalls(outline)
      room.group.settle()
      expectAt([...room.at('table'), ...room.at('lamp'), room.at('cabinet')[0]], [-2, 1, 0, -1.8, 1, 0.75, 1.2])
    })
  })

  test('settling leaves alone an item whose model has not loaded, and what may be standing on it', () => {
    const room = roomOf().add('table', { ...table, at: [0, 0] })
    room.add('lamp', { ...lamp, at: [0.3, 0, 0.75] }).add('cabinet', { ...cabinet, at: [0, -1.85, 1.4] })
    room.add('outside', { ...tall, at: [5, 0] })
    for (const id of ['table', 'cabinet']) room.items[id].object.clear()
    expect(room.group.settle()).toEqual([])
    expect(changedIn(room.calls.onChangeEnd)).toEqual([['outside']])
  })

  test.each(['end', 'cancel'])(
    'a lamp that was held when its table went and the room settled comes down at the %s',
    async (act) => {
      const room = roomOf().add('table', { ...table, at: [0, 0] })
      const hand = room
        .add('lamp', { ...lamp, at: [0.3, 0, 0.75] })
        .grab('lamp')
        .to([0.1, 0])
      room.remove('table')
      room.group.settle()
      hand[act]()
      await Promise.resolve()
      expectAt(room.at('lamp'), [act === 'end' ? 0.1 : 0.3, 0, 0])
    },
  )

  test('cabinets whose angles the app has rounded still move together', () => {
    const room = roomOf().add('a', { ...cabinet, at: [2.85, 0, 1.4], angle: -1.57 })
    room.add('b', { ...cabinet, at: [2.85, 0.6, 1.4], angle: -1.57 }).group.select(['a', 'b'])
    room.drag('a', [2.85, -1, 1.4])
    expectAt([...room.at('a'), ...room.at('b')], [2.85, -1, 1.4, 2.85, -0.4, 1.4])
  })

  test('cabinets on a slanted wall still move together when the app has rounded their positions', () => {
    const angle = Math.atan(1 / 3)
    const onSlant = (x) => [x + 0.15 * Math.sin(angle), -2 - x / 3 + 0.15 * Math.cos(angle), 1.4]
    const rounded = (point) => point.map((length) => Number(length.toFixed(3)))
    const starts = Object.entries({ a: -2, b: -1.3005, c: -0.6001 })
    const byCommand = ({ group }, offset) => {
      const move = group.beginMove('command')
      move.to({ offset })
      move.end()
    }
    for (const act of [(room) => room.drag('a', onSlant(-1)), (room) => byCommand(room, room.toScene([1, -1 / 3]))]) {
      // prettier-ignore
      const room = roomOf({ outline: [[-3, -1], [3, -3], [3, 3], [-3, 3]] })
      for (const [id, x] of starts) room.add(id, { ...cabinet, at: rounded(onSlant(x)), angle })
      room.group.select(['a', 'b', 'c'])
      room.grab('a').to(onSlant(0)).cancel()
      for (const [id, x] of starts) expectAt(room.at(id), rounded(onSlant(x)))
      act(room)
      for (const [id, x] of starts) expectNear(room.at(id), onSlant(x + 1), 2e-3)
      expect(room.faults()).toEqual([])
    }
  })

  test('a lamp whose height the app has rounded still moves together with an item on the floor', () => {
    const room = roomOf().add('table', { ...table, size: [1.2, 0.7504, 0.8], at: [0, 1] })
    room.add('lamp', { ...lamp, at: [0, 1, 0.75] }).add('tall', { ...tall, at: [2, 1] })
    room.group.select(['tall', 'lamp'])
    room.drag('tall', [2.3, 1])
    expectAt([...room.at('tall'), ...room.at('lamp')], [2.3, 1, 0, 0.3, 1, 0.7504])
  })

  test('an item cannot be made lower than a top that is given as a height', () => {
    const room = roomOf().add('sink', { size: [0.6, 1.2, 0.6], top: 0.9, resize, at: [0, 0] })
    room.pull('sink', 'top', -0.8)
    expectAt(room.sizeOf('sink'), [0.6, 0.9, 0.6])
  })

  test('a turned cabinet that is pulled wider keeps its far side, and stops flush with its neighbour', () => {
    const [cos, sin] = [Math.cos(0.5), Math.sin(0.5)]
    const room = roomOf()
      .add('a', { ...base, resize, at: [0, 0], angle: 0.5 })
      .add('b', { ...base, at: [cos, -sin], angle: 0.5 })
    room.pull('a', 'right', 1)
    expectAt([...room.sizeOf('a'), ...room.at('a')], [1, 0.9, 0.6, 0.2 * cos, -0.2 * sin, 0])
    room.pull('a', 'left', -5)
    expectAt([...room.sizeOf('a'), ...room.at('a')], [0.3, 0.9, 0.6, 0.55 * cos, -0.55 * sin, 0])
    room.drag('b', [0.55 * cos, -0.55 * sin])
    expectAt(room.at('b'), [cos, -sin, 0])
  })

  test('a wall cabinet grows to the end of its wall, out from it, and down to a base unit', () => {
    // prettier-ignore
    const room = roomOf({ obstacles: [[[-1, 0], [1, 0]]] }).add('base', { ...base, at: [0, 0.3] })
    room.add('a', { ...cabinet, elevation: [0.5, 2], resize, at: [0, 0.15, 1.4] })
    for (const side of ['right', 'front', 'back', 'base']) room.pull('a', side, 0.8)
    expectAt([...room.sizeOf('a'), ...room.at('a')], [1.3, 1.2, 1, 0.35, 0.5, 0.9])
  })

  test("distances are along an item's own axes, to what is at its height", () => {
    const lengthsOf = (room, id) => Object.values(room.gaps(id)).map(({ length }) => length / room.unit)
    const room = roomOf()
      .add('base', { ...base, at: [0, -1.7] })
      .add('tall', { ...tall, at: [1.5, -1.7], angle: QUARTER })
    room.add('cabinet', { ...cabinet, at: [-1, -1.85, 1.4] })
    expectAt(lengthsOf(room, 'cabinet'), [1.7, 1.9, 3.7, 0])
    expectAt(lengthsOf(room, 'tall'), [3.4, 0, 1.2, 0.9])
    expectAt(
      room.gaps('cabinet').right.ends.flatMap((end) => room.fromScene(end)),
      [-0.7, -1.85, 1.4, 1.2, -1.85, 1.4],
    )
    room.setWalls(undefined)
    expect(lengthsOf(room, 'base')).toEqual([Infinity, 0.9, Infinity, Infinity])
  })

  test('no mix of drags, keys, turns, pulls and moved walls leaves an overlap, or anything outside or in the air', () => {
    const kinds = [
      base,
      tall,
      cabinet,
      window,
      door,
      openTable,
      table,
      tray,
      lamp,
      lamp,
      chair,
      { ...base, resize },
      { ...cabinet, elevation: [1, 1.8], resize },
    ]
    let [commits, stacked] = [0, 0]
    for (let seed = 1; seed <= (Number(process.env.SEEDS) || 4); seed++) {
      const random = seeded(seed + (world.unit ?? 0))
      const pick = (list) => list[Math.floor(random(0, list.length))]
      // prettier-ignore
      const anyOutline = () => [[-3, random(-3, -2)], [random(2.6, 3.4), -2.5], [3, 0], [1, 0], [1, 2.5], [-3, 2.5]]
      // prettier-ignore
      const obstacles = [[[-2, -1], [-1.4, -1], [-1.7, 0.2]], [[-3, 1.2], [-1.2, 1.2]]]
      const room = roomOf({
        outline: anyOutline(),
        obstacles,
        eye: seed % 3 ? [random(-5, 5), 7, 7] : undefined,
        modifiers: seed % 2 ? snaps : [],
      })
      const ids = kinds.map((_kind, i) => `${i}`)
      const anywhere = () =>
        random() < 0.4
          ? room.at(pick(Object.keys(room.items))).with(2, 0.8)
          : [random(-3.5, 3.5), random(-3, 3), random(0, 1.5)]
      for (const id of ids) room.add(id, kinds[id]).grab(id, [0, 0], true).to(anywhere()).end()
      expect(room.faults(), `seed ${seed}`).toEqual([])

      for (let step = 0; step < 60; step++) {
        const chosen = [pick(ids), ...ids.filter(() => random() < 0.06)]
        const [id] = chosen
        room.group.select(chosen)
        const action = pick(['drag', 'drag', 'drag', 'cancel', 'press', 'turn', 'pull', 'walls'])
        if (action === 'drag') room.drag(id, anywhere(), anywhere())
        if (action === 'cancel') room.grab(id).to(anywhere()).cancel()
        if (action === 'press') room.press(id, pick([-10, -1, 0, 1]), pick([-1, 0, 1, 10]), 4)
        if (action === 'turn') room.turn(chosen, random(-3, 3))
        if (action === 'pull')
          room.pull(pick(['11', '12']), pick(['left', 'right', 'front', 'back', 'top', 'base']), random(-0.6, 0.6))
        if (action === 'walls') {
          room.setWalls(anyOutline())
          for (const unplaced of room.group.settle()) {
            room.remove(unplaced)
            ids.splice(ids.indexOf(unplaced), 1)
          }
          room.group.settle()
        }
        expect(room.faults(), `seed ${seed}, step ${step}: ${action} ${chosen.join()}`).toEqual([])
        stacked += ['7', '8', '9'].filter((each) => room.items[each] && room.at(each)[2] > 0).length
      }
      commits += room.calls.onChangeEnd.mock.calls.length
    }
    expect(commits).toBeGreaterThan(150)
    expect(stacked).toBeGreaterThan(20)
  })
})

test('an item on a wall stays under a hand that moves a little, wherever it is held and seen from', () => {
  const random = seeded(7)
  for (let i = 0; i < 300; i++) {
    const eye = i % 5 ? [random(-7, 7), random(1, 8), random(1.2, 9)] : undefined
    const room = new Room({ outline, obstacles: [box(-1, -0.6, 2, -0.5)], eye })
    const x = i % 2 ? 2.7 : random(-2.7, 2.7)
    room.add('a', { ...cabinet, elevation: i % 3 ? 1.4 : [1, 2], at: [x, -1.85, 1.4] })
    const held = [x + random(-0.3, 0.3), random(-2, -1.7), random(1.4, 2.1)]
    const hand = room.grab('a', held).to(held.with(0, held[0] - 0.03))
    expectNear(room.at('a'), [Math.max(x - 0.03, -2.7), -1.85, 1.4], 1e-6)
    hand.to(held).end()
    expect(room.calls.onChangeEnd).not.toHaveBeenCalled()
  }
})

test('a stored place means what it did, and only an item that stacks or hangs keeps a height', () => {
  const place = { position: [1, 2, 3], angle: 0.5 }
  expect(onFloor({ top: true, resize }).clamp(place)).toEqual({ position: [1, 0, 3], angle: 0.5 })
  expect(onFloor({ stacks: true }).clamp(place)).toBe(place)
  expect(onWall({ elevation: [0, 1.5] }).clamp(place)).toEqual({ position: [1, 1.5, 3], angle: 0.5 })
})

test('a wrong option is an error that names it, and a half-typed number is not', () => {
  expect(() => onFloor({ span: 2 })).toThrow(/span is 2. Give \[low, high\]/)
  expect(() => onFloor({ parts: [[1, 1]] })).toThrow(/parts .*\{ footprint, span \}/)
  expect(() => onFloor({ top: '1' })).toThrow(/top is "1"/)
  expect(() => onFloor({ resize: true })).toThrow(/resize is true. Give \{ min, max \}/)
  expect(() => onWall({ elevation: 'high' })).toThrow(/elevation is "high"/)
  expect(() => onFloor().clamp({ position: [0, 0, 0], angle: 0, size: [1, 1] })).toThrow(/value\.size/)
  expect(() => [
    onFloor({ span: [1, NaN], top: NaN, parts: [{ span: [2, 1] }] }),
    onWall({ elevation: [2, 1] }),
  ]).not.toThrow()
})

test('wherever the ends of a wall go, a row of cabinets on it keeps its order', () => {
  for (let seed = 1; seed <= (Number(process.env.SEEDS) || 20); seed++) {
    const random = seeded(seed)
    const room = new Room({ outline })
    const xs = [-2.7, -2.1, -1.5, 0, 0.9, 1.5, 2.1, 2.7]
    const shuffled = xs.map((x) => [random(), x]).sort(([a], [b]) => a - b)
    for (const [, x] of shuffled) room.add(`at ${x}`, { ...cabinet, at: [x, -1.85, 1.4] })
    const end = (x) => [x + random(-0.3, 0.3), random(-3, -1)]
    room.setWalls([end(-3), end(3), [3, 2], [-3, 2]])
    expect(room.group.settle()).toEqual([])
    expect(room.faults()).toEqual([])
    const byX = xs.toSorted((a, b) => room.at(`at ${a}`)[0] - room.at(`at ${b}`)[0])
    expect(byX, `seed ${seed}`).toEqual(xs)
  }
})
