import { closestOnSegment, Polyline } from 'dollygrip/core'
import fc from 'fast-check'
import * as three from 'three'
import { describe, expect, test } from 'vitest'
import { readShared } from '../support/data.js'
import { countConstructed, expectNear, expectSameRotation } from '../support/expect.js'
import { seeded } from '../support/random.js'

const { Line3, Vector3 } = three
const corner = [
  [0, 0],
  [10, 0],
  [10, 5],
]

function bruteForce(points, query) {
  const nearest = new Vector3()
  const distances = points.slice(1).map((end, i) => {
    const line = new Line3(new Vector3(...points[i]), new Vector3(...end))
    return (line.distance() ? line.closestPointToPoint(query, true, nearest) : line.start).distanceTo(query)
  })
  return distances.reduce((a, b) => Math.min(a, b))
}

function randomWalk(count, random, start = [0, 0, 0]) {
  let at = start
  return Array.from({ length: count }, () => (at = random() < 0.05 ? at : at.map((n) => n + random(-1, 1))))
}

test.each([
  ['before the start', [-3, 4], { t: 0, point: [0, 0, 0], distance: 5 }],
  ['on it', [4, 50], { t: 0.4, point: [4, 0, 0], distance: 50 }],
  ['past the end', [13, -4], { t: 1, point: [10, 0, 0], distance: 5 }],
])('closestOnSegment finds a point %s', (_, query, expected) => {
  const found = closestOnSegment(query, [0, 0], { x: 10, y: 0 })
  expect({ ...found, point: found.point.toArray() }).toEqual(expected)
})

describe('measuring', () => {
  test('an open path clamps, and a closed one wraps', () => {
    const open = new Polyline(corner)
    expect(open.length).toBe(15)
    expectNear(open.pointAt(12), [10, 2, 0])
    expectNear(open.pointAt(Infinity), [10, 5, 0])
    expectNear(open.tangentAt(10), [0, 1, 0])
    expect(open.locationAt(99)).toMatchObject({ along: 15, progress: 1, segment: 1, t: 1 })
    const closed = new Polyline(
      [
        [0, 0],
        [4, 0],
        [4, 3],
      ],
      { closed: true },
    )
    expect(closed.length).toBe(12)
    expectNear(closed.pointAt(13), [1, 0, 0])
    expectNear(closed.pointAt(-5), [4, 3, 0])
  })

  test('arrays, objects, typed arrays and attributes give the same path, and are copied', () => {
    const flat = new Float32Array([0, 0, 0, 10, 0, 0, 10, 5, 0])
    const interleaved = new three.InterleavedBuffer(new Float32Array([9, 0, 0, 0, 9, 10, 0, 0, 9, 10, 5, 0]), 4)
    const forms = [
      corner.map(([x, y]) => new three.Vector2(x, y)),
      flat,
      new three.BufferAttribute(flat, 3),
      new three.InterleavedBufferAttribute(interleaved, 3, 1),
      new three.Float32BufferAttribute(corner.flat(), 2),
    ]
    const paths = forms.map((points) => new Polyline(points))
    flat.fill(0)
    for (const path of paths) expect(path.positions).toEqual(new Polyline(corner).positions)
  })

  test.each([
    [[[1, 2, 3]]],
    [
      [
        [1, 2, 3],
        [1, 2, 3],
        [1, 2, 3],
      ],
    ],
  ])('%j has no length and no NaN', (points) => {
    for (const closed of [false, true]) {
      const path = new Polyline(points, { closed })
      expect(path.closestToPoint([1, 2, 5])).toMatchObject({ along: 0, progress: 0, distance: 2 })
      expectNear(
        [...path.pointAt(3), ...path.tangentAt(3), ...path.frameAt(3).quaternion],
        [1, 2, 3, 0, 0, 1, 0, 0, 0, 1],
      )
    }
  })

  test('repeated points do not spoil the tangent', () => {
    const path = new Polyline([
      [0, 0],
      [0, 0],
      [0, 2],
      [0, 2],
    ])
    for (const along of [0, 2]) expectNear(path.tangentAt(along), [0, 1, 0])
  })

  test('alongAt keeps a place on its segment through an edit', () => {
    const { segment, t } = new Polyline(corner).locationAt(11)
    const edited = new Polyline([
      [-20, 0],
      [10, 0],
      [10, 5],
    ])
    expectNear(edited.pointAt(edited.alongAt(segment, t)), [10, 1, 0])
  })

  test.each([
    [[], /points is empty/],
    [
      [
        [0, 0],
        [1, NaN],
      ],
      /points\[1\] is not a finite vector/,
    ],
    [[[0, 0], null], /points\[1\]/],
    [[0, 1, 2], /points\[0\]/],
    [new Float32Array([0, 0, 0, 1, Infinity, 0]), /points\[1\]/],
    [new Float32Array(4), /x, y and z for each point/],
    [undefined, /points is not a list/],
  ])('%j is refused', (points, message) => {
    expect(() => new Polyline(points)).toThrow(message)
  })

  test('too many points, and NaN for a place, are refused', () => {
    expect(() => new Polyline(new Int8Array(3 * (2 ** 24 + 1)))).toThrow(/2\^24/)
    expect(() => new Polyline(corner).pointAt(NaN)).toThrow(/along is NaN/)
  })
})

describe('closestToPoint', () => {
  test('it equals brute force, on short paths and indexed ones, near the origin and at 6.4e6', () => {
    const property = fc.property(
      fc.nat(),
      fc.constantFrom(2, 10, 49, 50, 3000),
      fc.constantFrom(0, 6.4e6),
      (seed, count, far) => {
        const random = seeded(seed)
        const points = randomWalk(count, random, [far, -far, far])
        const path = new Polyline(points)
        for (let i = 0; i < 10; i++) {
          const query = new Vector3(...points[Math.floor(random(0, count))]).add(
            new Vector3(random(-9, 9), random(-1, 1), random(-1, 1)),
          )
          const found = path.closestToPoint(query)
          expectNear([found.distance, found.point.distanceTo(query)], Array(2).fill(bruteForce(points, query)), 1e-8)
          expectNear(path.pointAt(found.along), found.point, 1e-8)
        }
      },
    )
    fc.assert(property, { seed: 1, numRuns: 100 })
  })

  test('of equally near places it takes the first, however the way back rounds', () => {
    const random = seeded(2)
    for (const count of [5, 400]) {
      const out = randomWalk(count, random)
      const path = new Polyline([...out, ...out.toReversed(), ...out])
      for (let i = 0; i < 300; i++) {
        expect(path.closestToPoint([random(-9, 9), random(-9, 9), random(-9, 9)]).progress).toBeLessThan(1 / 3 + 1e-12)
      }
    }
  })

  test('the index tells apart segments that are closer together than Float32 can', () => {
    // A comb of teeth 1e-6 apart, 1,000 from the corner of the path's box, where Float32 steps by 6e-5.
    const xs = Array.from({ length: 200 }, (_, i) => 1000 + i * 1e-6)
    const path = new Polyline([
      [0, 0],
      ...xs.flatMap((x, i) => [
        [x, i % 2],
        [x, 1 - (i % 2)],
      ]),
    ])
    for (const x of xs) expect(path.closestToPoint([x, 0.5]).distance).toBeLessThan(1e-9)
  })

  const published = readShared('nearest')
  test.skipIf(!published)('it agrees with the published answers', () => {
    for (const { points, query, expected, tolerance } of published) {
      const found = new Polyline(points).closestToPoint(query)
      for (const [key, value] of Object.entries(expected)) {
        expectNear(key === 'point' ? found.point : [found[key]], [value].flat(), tolerance)
      }
    }
  })

  test('queries with a target construct nothing', () => {
    const path = new Polyline(randomWalk(500, seeded(3)))
    const [location, frame, vector, query] = [path.closestToPoint([0, 0]), path.frameAt(0), new Vector3(), [1, 2, 3]]
    const count = countConstructed(three, () => {
      path.closestToPoint(query, location)
      path.locationAt(3, location)
      path.pointAt(3, vector)
      path.tangentAt(3, vector)
      path.frameAt(3, undefined, frame)
      closestOnSegment(query, vector, frame.position, location)
    })
    expect(count).toBe(0)
  })
})

describe('fromCurve', () => {
  const spline = new three.CatmullRomCurve3(randomWalk(40, seeded(4)).map((point) => new Vector3(...point)))
  test.each([
    ['a spline', spline, false],
    ['an ellipse', new three.EllipseCurve(0, 0, 5, 2), true],
    [
      'a path of lines and arcs',
      new three.Path()
        .lineTo(3, 0)
        .absarc(3, 1, 1, -Math.PI / 2, Math.PI / 2)
        .lineTo(0, 7),
      false,
    ],
  ])('%s stays within the tolerance', (_, curve, closed) => {
    const path = Polyline.fromCurve(curve, { tolerance: 1e-3 })
    expect(path.closed).toBe(closed)
    const strays = Array.from({ length: 3001 }, (_, i) => path.closestToPoint(curve.getPoint(i / 3000)).distance)
    expect(Math.max(...strays)).toBeLessThan(1e-3)
  })

  test('straight pieces keep their corners, and add no points', () => {
    const path = Polyline.fromCurve(new three.Path().lineTo(10, 0).lineTo(10, 5))
    expect(path.positions).toEqual(new Polyline(corner).positions)
  })
})

describe('frameAt', () => {
  const axis = (path, along, direction, options) =>
    new Vector3(...direction).applyQuaternion(path.frameAt(along, options).quaternion)
  const sample = (count, point) => Array.from({ length: count }, (_, i) => point((2 * Math.PI * i) / count))
  function sharpestTurn(path) {
    const frames = Array.from({ length: 2001 }, (_, i) => path.frameAt((path.length * i) / 2000).quaternion)
    return Math.max(...frames.slice(1).map((frame, i) => frame.angleTo(frames[i])))
  }

  test('+Z is the tangent everywhere', () => {
    const path = new Polyline(randomWalk(300, seeded(5)), { closed: true })
    for (let along = 0; along < path.length; along += 0.37)
      expectNear(axis(path, along, [0, 0, 1]), path.tangentAt(along))
  })

  test.each([0.3, 9])('a helix that climbs %d a radian gathers no roll, for any up', (climb) => {
    const path = new Polyline(sample(900, (a) => [3 * Math.cos(9 * a), 3 * Math.sin(9 * a), 9 * climb * a]))
    for (let along = 0; along < path.length; along++) {
      expect(Math.abs(axis(path, along, [1, 0, 0], { up: [0, 0, 1] }).z)).toBeLessThan(1e-9)
      expect(axis(path, along, [0, 1, 0], { up: [0, 0, 1] }).z).toBeGreaterThan(0)
    }
  })

  test.each([0, 1, 2, 3.3, 4.7])(
    'a closed loop that starts at %d rad has no flip, and is upright at the bottom',
    (start) => {
      const path = new Polyline(
        sample(400, (a) => [Math.cos(a + start), Math.sin(a + start)]),
        { closed: true },
      )
      expect(sharpestTurn(path)).toBeLessThan(0.05)
      expect(axis(path, path.closestToPoint([0, -2]).along, [0, 1, 0]).y).toBeGreaterThan(0.99)
      expect(axis(path, path.closestToPoint([0, 2]).along, [0, 1, 0]).y).toBeLessThan(-0.99)
    },
  )

  test('a coaster’s loop, which drifts sideways, has no flip and comes out upright', () => {
    const path = new Polyline(sample(400, (a) => [Math.sin(a), 1 - Math.cos(a), 0.1 * a]))
    expect(sharpestTurn(path)).toBeLessThan(0.06)
    expect(axis(path, path.length, [0, 1, 0]).y).toBeGreaterThan(0.99)
  })

  test('a level stretch between a lift and a drop is upright on every heading', () => {
    // prettier-ignore
    const routes = [
      [[0, 0, 0], [0, 3, 0], [0, 3, -10], [0, 0, -10], [0, 3, -10]],
      [[0, 3, 0], [0, 0, 0], [0, 3, 0], [0, 3, -10], [0, 0, -10]],
      [[-4, 0, 0], [0, 0, 0], [0, 3, 0], [0, 3, -10], [0, 0, -10], [4, 0, -10]],
    ]
    for (const route of routes) {
      for (let degrees = 0; degrees < 360; degrees += 15) {
        const turn = (point) => new Vector3(...point).applyAxisAngle(new Vector3(0, 1, 0), (degrees * Math.PI) / 180)
        const path = new Polyline(route.map(turn))
        expectNear(axis(path, path.closestToPoint(turn([0, 3, -5])).along, [0, 1, 0]), [0, 1, 0])
        // Down a shaft and up again, the rider keeps one side.
        if (route === routes[0]) expectNear(axis(path, 17, [1, 0, 0]), axis(path, 8, [1, 0, 0]))
      }
    }
  })

  test('a vertical leg has one orientation however it is reached, and what follows is upright', () => {
    const points = [
      [0, 0, 0],
      [1, 0, 0],
      [1, 1, 0],
      [0, 1, 0],
      [0, 2, 0],
      [0, 2, 1],
    ]
    const [forwards, jumped] = [new Polyline(points), new Polyline(points)]
    for (const along of [0.5, 2.5, 4.5]) expectNear(axis(forwards, along, [0, 1, 0]), [0, 1, 0])
    expectSameRotation(forwards.frameAt(1.5).quaternion, jumped.frameAt(1.5).quaternion, 0)
    expectNear(
      axis(
        new Polyline([
          [0, 0],
          [0, 1],
        ]),
        0.5,
        [0, 0, 1],
      ),
      [0, 1, 0],
    )
  })
})
