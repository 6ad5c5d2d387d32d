import { Matrix4, Mesh, Plane, Quaternion, SphereGeometry, TorusGeometry, Vector3 } from 'three'
import { createCollider } from 'dollygrip/collide'
import { alongAxis, alongPath, aroundAxis, onFloor, onPlane, onSurface, onWall, Polyline } from 'dollygrip/core'
import { describe, expect, test } from 'vitest'
import { onSphere } from '../../stories/recipes/Globe.tsx'
import { startDrag } from '../support/drag.js'
import { checkLaws, roundAbout } from '../support/laws.js'

const Y = new Vector3(0, 1, 0)
const within = (random, size) => new Vector3(random(-size, size), random(-size, size), random(-size, size))
const sightTo = (view, point) => view.rayThrough(view.project(point)).direction

/** Holds a constraint's handle, which starts at a value, by a point. */
function hold(constraint, view, start, point, rest) {
  let commits = 0
  const options = { defaultValue: start, onChangeEnd: () => commits++ }
  const { drag, value, pressed, moveBy } = startDrag(constraint, view.camera, point, options)
  function poseOf(shown) {
    const { position, quaternion = new Quaternion() } = constraint.pose(shown)
    return [new Vector3(...position), quaternion]
  }
  const [origin, turn] = poseOf(start)
  const onHandle = point.clone().sub(origin).applyQuaternion(turn.invert())
  return {
    pressed,
    move: (pixel) => moveBy(pixel.x - pressed.x, pixel.y - pressed.y),
    value: () => value.shown,
    release: () => (drag.end(), commits),
    points() {
      const [position, quaternion] = poseOf(value.shown)
      return [onHandle.clone().applyQuaternion(quaternion).add(position)]
    },
    ...rest,
  }
}

/** The manual's end-on case: a line that shows at under a tenth of its length, or not much more. */
const isEndOn = (view, point, direction) => sightTo(view, point).cross(direction).length() < 0.15

const axis = (limits) => (view, random) => {
  const direction = random() < 0.5 ? new Vector3(0, 0, 1) : within(random, 1).normalize()
  const { min = -Infinity, max = Infinity } = limits
  const [start, point] = [random(-1, 1), within(random, 1)]
  const pointAt = ([x]) => (x < min || x > max ? undefined : point.clone().addScaledVector(direction, x - start))
  return hold(alongAxis({ direction, ...limits }), view, start, point, {
    freedom: { start: [start], pointAt },
    exempt: (law, { coordinates }) =>
      law === 2 && [point, pointAt(coordinates)].some((each) => isEndOn(view, each, direction)),
  })
}

const hinge = (limits, edgeOn) => (view, random) => {
  const { min = -Infinity, max = Infinity } = limits
  const [start, centre] = [random(0, 1), new Vector3(0.3, random(-1, 1), -0.2)]
  const arm = new Vector3(random(0.7, 2.5), 0, 0).applyAxisAngle(Y, random(0, 7))
  const point = centre.clone().add(arm)
  const pointAt = ([angle]) =>
    arm
      .clone()
      .applyAxisAngle(Y, angle - start)
      .add(centre)
  const isEdgeOn = Math.abs(sightTo(view, point).y) < edgeOn
  const hub = view.project(centre)
  const radius = arm.length() / view.pixelSizeAt(point)
  const constraint = aroundAxis({ axis: Y, origin: [0.3, 0, -0.2], ...limits })
  const isNearHalf = (at) => at.clone().sub(centre).dot(sightTo(view, at)) < 0
  /** How far from the axis the pointer is, on the ring's plane, in radii. */
  function reachOf(pixel) {
    const ray = view.rayThrough(pixel)
    return ray.at((centre.y - ray.origin.y) / ray.direction.y, new Vector3()).distanceTo(centre) / arm.length()
  }
  let crossedHub = false
  let hasChangedHalf = false

  return hold(constraint, view, start, point, {
    freedom: { start: [start], pointAt, gap: roundAbout(hub) },
    leverage: ({ pixel, last }) =>
      isEdgeOn ? Math.max(1, radius / 100) : Math.max(1, 1 / Math.min(reachOf(pixel), reachOf(last))),
    exempt(law, { pixel, last, points, coordinates: [angle] }) {
      hasChangedHalf ||= isNearHalf(points[0]) !== isNearHalf(point)
      if (isEdgeOn) return law === 2 || (law === 3 && hasChangedHalf)
      const isAtHub = Math.min(reachOf(pixel), reachOf(last)) * radius < 8
      // Through the hub, the pointer may have gone round either way, which matters where there are limits.
      crossedHub ||= isAtHub
      if (law === 3) return crossedHub || Math.abs(angle - start) > 6
      return isAtHub || (law === 2 && max < Infinity && (crossedHub || angle < min || angle > max))
    },
  })
}

const plane =
  (create, valueAt, size = Infinity) =>
  (view, random) => {
    const origin = within(random, 1).setY(0)
    const point = within(random, 0.5).add(origin)
    const pointAt = ([x, z]) =>
      Math.max(Math.abs(x), Math.abs(z)) > size ? undefined : new Vector3(x, 0, z).sub(origin).add(point)
    // The manual's edge-on case: a line of sight within 3° of the plane.
    const isEdgeOn = (at) => Math.abs(sightTo(view, at).y) < 0.053
    return hold(create(), view, valueAt(origin.toArray(), random), point, {
      freedom: isEdgeOn(point) ? undefined : { start: [origin.x, origin.z], pointAt },
      exempt: (law, { coordinates }) => law === 2 && isEdgeOn(pointAt(coordinates)),
    })
  }

// prettier-ignore
const room = [[-3, 0, -3], [3, 0, -3], [3, 0, 3], [-3, 0, 3]]
const floorPlace = (position, random) => ({ position, angle: random(0, 7) })

/** A cabinet on a wall of the room. At one height it keeps plumb with the pointer, so there the height is left out. */
const cabinet = (low, high) => (view, random) => {
  const angle = (Math.floor(random(0, 4)) * Math.PI) / 2
  const turned = (...point) => new Vector3(...point).applyAxisAngle(Y, angle)
  const start = [random(-2, 2), random(low, high)]
  const offset = turned(random(-0.4, 0.4), random(0, 0.7), random(-0.2, 0.2))
  const pointAt = ([x, y]) => turned(x, y, -2.8).add(offset)
  const isOnWall = ([x, y]) => Math.abs(x) < 2.6 && y + offset.y > 0 && y + offset.y < high + 0.7
  const value = { position: turned(...start, -2.8).toArray(), angle }
  const constraint = onWall({ outline: room, footprint: [0.8, 0.4], span: [0, 0.7], elevation: [low, high] })
  const held = hold(constraint, view, value, pointAt(start), {})
  const plane = new Plane().setFromNormalAndCoplanarPoint(turned(0, 0, 1), pointAt(start))
  const isEdgeOn = (at) => Math.abs(sightTo(view, at).dot(plane.normal)) < 0.22
  let [pointed, hasChangedWall] = [pointAt(start).y, false]
  return {
    ...held,
    move(pixel) {
      held.move(pixel)
      pointed = view.rayThrough(pixel).intersectPlane(plane, new Vector3())?.y
    },
    points: () => held.points().map((point) => (low < high || isEdgeOn(pointAt(start)) ? point : point.setY(pointed))),
    freedom: isEdgeOn(pointAt(start)) ? undefined : { start, pointAt },
    // Each wall is a surface, and once the pointer is off it the item may go to another.
    exempt(law, { coordinates: at, points }) {
      hasChangedWall ||= held.value().angle !== angle && !(at && isOnWall(at) && at[1] >= low && at[1] <= high)
      if (hasChangedWall || !at || law === 3) return hasChangedWall
      if (low === high && (!isOnWall(at) || isEdgeOn(points[0]))) return true
      return law === 2 && (!isOnWall(at) || isEdgeOn(pointAt(at)) || (low < high && (at[1] < low || at[1] > high)))
    },
  }
}

/** On a path, the held point is as deep as the handle's origin, and does not swing with `align`. */
function holdOnPath(constraint, view, start, grabbed, originAt, exempt) {
  const origin = originAt([start])
  const point = origin.clone().add(grabbed)
  const offset = view.rayThrough(view.project(point)).closestPointToPoint(origin, new Vector3()).sub(origin)
  const pointAt = (coordinates) => originAt(coordinates)?.add(offset)
  const held = hold(constraint, view, start, point, {
    freedom: { start: [start], pointAt },
    exempt: (law, now) => exempt(law, { ...now, first: pointAt([start]), best: pointAt(now.coordinates) }),
  })
  return { ...held, points: () => [pointAt([held.value()])] }
}

/** On a straight path nothing is a matter of branches. `alongPath.test.js` traces those that bend and cross. */
const path = (align) => (view, random) => {
  const direction = within(random, 1).normalize()
  const ends = [-3, -1, 0.5, 3].map((along) => direction.clone().multiplyScalar(along))
  const start = random(2, 4)
  const pointAt = ([x]) => (x < 0 || x > 6 ? undefined : direction.clone().multiplyScalar(x - 3))
  const exempt = (law, { first, best }) => law === 2 && [first, best].some((each) => isEndOn(view, each, direction))
  return holdOnPath(alongPath(new Polyline(ends), { align }), view, start, within(random, 0.8), pointAt, exempt)
}

/** A ring of 96 pieces. Its two halves are branches where they show close together, or the pointer is between them. */
function loop(view, random) {
  const at = (angle) => new Vector3(2.5 * Math.cos(angle), 0, 2.5 * Math.sin(angle))
  const ring = new Polyline(
    Array.from({ length: 96 }, (_, i) => at((i * Math.PI) / 48)),
    { closed: true },
  )
  const start = random(0, ring.length)
  const pointAt = ([along]) => ring.pointAt(along)
  if (Math.abs(sightTo(view, new Vector3()).y) < 0.3) return undefined
  let hasLeftIt = false
  return holdOnPath(alongPath(ring), view, start, within(random, 0.3), pointAt, (law, { pixel, best }) => {
    hasLeftIt ||= view.project(best).distanceTo(pixel) > 20
    return hasLeftIt && law < 3
  })
}

/** A torus about Y, by its angle round the ring and its angle round the tube. With no ring it is a sphere. */
function torus(ring, tube) {
  const geometry = ring ? new TorusGeometry(ring, tube, 48, 96).rotateX(Math.PI / 2) : new SphereGeometry(tube, 96, 48)
  const collider = createCollider(new Mesh(geometry))
  function placeAt([u, v]) {
    const outwards = new Vector3(Math.cos(u), 0, Math.sin(u))
    const normal = outwards.clone().multiplyScalar(Math.cos(v)).setY(Math.sin(v))
    return { point: outwards.multiplyScalar(ring).addScaledVector(normal, tube), normal }
  }
  const depthIn = ({ x, y, z }) => tube - Math.hypot(Math.hypot(x, z) - ring, y)
  /** Whether a place faces the viewer, and its line of sight stays clear of the rest. */
  function shows(view, { point, normal }) {
    const back = sightTo(view, point).negate()
    if (back.dot(normal) < 0.2) return false
    for (let t = 0.4; t < 2 * (ring + tube); t += 0.1)
      if (depthIn(point.clone().addScaledVector(back, t)) > -0.04) return false
    return true
  }
  return { collider, placeAt, shows }
}

const pin =
  ({ collider, placeAt, shows }, align, height) =>
  (view, random) => {
    const start = Array.from({ length: 300 }, () => [random(0, 7), random(-3, 3)]).find(
      (each) => shows(view, placeAt(each)) && placeAt(each).normal.y > -0.7,
    )
    const onPin = within(random, height / 6).setY(height * random(0.5, 1))
    function pointAt(coordinates) {
      const { point, normal } = placeAt(coordinates)
      const across = Y.clone().cross(normal).normalize()
      if (align === 'z')
        return point.add(
          onPin.clone().applyMatrix4(new Matrix4().makeBasis(across, normal, across.clone().cross(normal))),
        )
      return point.add(align ? onPin.clone().applyQuaternion(new Quaternion().setFromUnitVectors(Y, normal)) : onPin)
    }
    const { point, normal } = placeAt(start)
    const value = { point: point.toArray(), normal: normal.toArray() }
    let [wasOn, hasMetAnEdge] = [true, false]
    return hold(onSurface(collider, { align }), view, value, pointAt(start), {
      freedom: { start, pointAt },
      exempt(law, { pixel, points, coordinates }) {
        // Back at the press, but at another depth, it has changed surface.
        if (law === 3) return hasMetAnEdge && points[0].distanceTo(pointAt(start)) > 0.3
        const place = placeAt(coordinates)
        // Straight down, an aligned handle spins about its stem.
        const isClear =
          shows(view, place) && !(align && (align === 'z' ? Math.abs(place.normal.y) : -place.normal.y) > 0.8)
        const isOn = isClear && view.project(pointAt(coordinates)).distanceTo(pixel) < 0.5
        if (law === 2) return !isOn
        const isExempt = !wasOn || !isOn
        wasOn = isOn
        hasMetAnEdge ||= !isOn
        return isExempt
      },
    })
  }

/** The manual's own constraint, grabbed on either side of its sphere. */
function sphere(view, random) {
  const offset = within(random, 0.2)
  const positionAt = ([u, v]) => new Vector3().setFromSphericalCoords(2.5, v, u)
  const pointAt = (coordinates) => positionAt(coordinates).add(offset)
  const start = [random(0, 7), random(0.3, 2.8)]
  return hold(onSphere(2.5), view, positionAt(start).toArray(), pointAt(start), { freedom: { start, pointAt } })
}

const [ball, ring] = [torus(0, 2.5), torus(2, 0.9)]

const square = () => onPlane({ polygon: room })
const furniture = () => onFloor({ outline: room, footprint: [1, 0.6] })

describe.each([
  ['alongAxis', axis({})],
  ['alongAxis with limits', axis({ min: -1, max: 1.5 })],
  ['aroundAxis as a dial', hinge({}, 0.28), { grabs: 4 }],
  ['aroundAxis as a door', hinge({ min: 0, max: 2 }, 0.45), { grabs: 4 }],
  ['onPlane', plane(onPlane, (position) => position)],
  ['onPlane in a polygon', plane(square, (position) => position, 3)],
  ['onFloor in an empty room', plane(furniture, floorPlace, 2.4)],
  ['onWall, at one height in a room', cabinet(1.5, 1.5)],
  ['onWall, sliding up and down in a room', cabinet(0, 3)],
  ['alongPath', path(false)],
  ['alongPath, aligned', path(true)],
  ['alongPath round a loop', loop],
  ['onSurface, upright on a ball', pin(ball, false, 0.8), { grabs: 1 }],
  ['onSurface, by the tip on a ring', pin(ring, true, 0), { grabs: 1 }],
  ['onSurface, by the head on a ball', pin(ball, true, 0.8), { grabs: 1 }],
  ['onSurface, by the head on a ring', pin(ring, true, 0.8), { grabs: 1 }],
  ['onSurface, as a label on a ball', pin(ball, 'z', 0.4), { grabs: 1 }],
  ['onSphere', sphere],
])('%s', (_, press, options = {}) => {
  test('keeps the three laws', { timeout: 60_000 }, () => {
    const { breaches, made } = checkLaws(press, options)
    expect(breaches.slice(0, 8), `${breaches.length} breaches`).toEqual([])
    expect(Math.min(made[1], made[2])).toBeGreaterThan(1500)
    expect(made[3]).toBeGreaterThan(100)
  })
})
