// The three laws, for every grip of the gizmo. Where a grip is drawn comes from the manual's figures, worked out here.
import { Vector2, Vector3 } from 'three'
import { expect, test } from 'vitest'
import { gizmoIn, staged } from '../support/gizmo.js'
import { checkLaws, roundAbout } from '../support/laws.js'
import { Room } from '../support/room.js'

const AXES = { x: new Vector3(1, 0, 0), y: new Vector3(0, 1, 0), z: new Vector3(0, 0, 1) }
const sightTo = (view, point) => view.rayThrough(view.project(point)).direction

/** The pixels that a short step along a direction makes on screen, for each pixel's worth of its length. */
function stepOnScreen(view, point, direction) {
  const step = point.clone().addScaledVector(direction, view.pixelSizeAt(point) / 1000)
  return view.project(step).sub(view.project(point)).multiplyScalar(1000)
}

/** An axis as the gizmo shows it: the way that it points on screen, as long as the sine of its angle to the sight. */
const shownAt = (view, point, axis) =>
  stepOnScreen(view, point, axis).setLength(sightTo(view, point).cross(axis).length())

/** The point that is some pixels from another, and as deep. */
function beside(view, point, offset) {
  const ray = view.rayThrough(view.project(point).add(offset))
  const ahead = view.camera.getWorldDirection(new Vector3())
  return ray.at(point.clone().sub(ray.origin).dot(ahead) / ray.direction.dot(ahead), new Vector3())
}

/** An arrow, a square or the centre. `grabbedAt` gives the pixels from the gizmo to the grabbed point, at any place. */
function sliding({ view, object, centre }, axes, grabbedAt, isExempt) {
  const placeAt = (lengths) => axes.reduce((sum, axis, i) => sum.addScaledVector(axis, lengths[i]), centre.clone())
  const pointOf = (place) => beside(view, place, grabbedAt(place))
  return {
    points: () => [pointOf(object.position), object.position.clone()],
    freedom: { start: axes.map(() => 0), pointAt: (lengths) => pointOf(placeAt(lengths)) },
    exempt: (law, { coordinates }) => law === 2 && [centre, placeAt(coordinates)].some(isExempt),
  }
}

function arrow(grab) {
  const { view, centre, offset, part } = grab
  const axis = AXES[part.axes]
  function coneAt(place) {
    const shown = shownAt(view, place, axis)
    return shown.setLength(87 * Math.sqrt(shown.length()))
  }
  const share = Math.min(offset.dot(coneAt(centre)) / coneAt(centre).lengthSq(), 1)
  const grabbedAt = (place) => coneAt(place).sub(coneAt(centre)).multiplyScalar(share).add(offset)
  return sliding(grab, [axis], grabbedAt, (place) => shownAt(view, place, axis).length() < 0.15)
}

function square(grab) {
  const { view, centre, offset, part, figure } = grab
  const [u, v] = part.axes.split('').map((name) => AXES[name])
  const middleAt = (place, [a, b]) =>
    shownAt(view, place, u)
      .multiplyScalar(40 * a)
      .addScaledVector(shownAt(view, place, v), 40 * b)
      .clampLength(26, 80)
  const quarters = [1, -1].flatMap((a) => [1, -1].map((b) => [a, b]))
  const quarter = quarters.find((signs) => middleAt(centre, signs).distanceTo(figure.head) < 0.01)
  const grabbedAt = (place) => middleAt(place, quarter).sub(figure.head).add(offset)
  const isEdgeOn = (place) => Math.abs(sightTo(view, place).dot(u.clone().cross(v))) < 0.1
  return sliding(grab, [u, v], grabbedAt, isEdgeOn)
}

function acrossTheView(grab) {
  const axes = [AXES.x, AXES.y].map((axis) => axis.clone().applyQuaternion(grab.view.camera.quaternion))
  return sliding(
    grab,
    axes,
    () => grab.offset,
    () => false,
  )
}

function ring({ view, object, centre, offset, part }) {
  const axis = AXES[part.axes] ?? view.camera.getWorldDirection(new Vector3()).negate()
  const facing = Math.abs(sightTo(view, centre).dot(axis))
  const u = new Vector3(0.3, 0.5, 0.7).cross(axis).normalize()
  const arms = Array.from({ length: 3600 }, (_, i) => u.clone().applyAxisAngle(axis, (i * Math.PI) / 1800))
  const miss = (each) => stepOnScreen(view, centre, each).angleTo(offset)
  const isEdgeOn = facing < 0.27
  const arm = isEdgeOn ? u : arms.reduce((best, each) => (miss(each) < miss(best) ? each : best))
  const pointOf = (turned) => beside(view, centre, stepOnScreen(view, centre, turned).multiplyScalar(116))
  const hub = view.project(centre)
  const turnOf = ({ coordinates }) => coordinates[0]
  return {
    points: () => [pointOf(arm.clone().applyQuaternion(object.quaternion))],
    freedom: {
      start: [0],
      pointAt: ([angle]) => pointOf(arm.clone().applyAxisAngle(axis, angle)),
      gap: roundAbout(hub),
    },
    // The nearer the pointer is to the centre, the further it takes the rim.
    leverage: ({ pixel, last }) => Math.max(1, 116 / Math.min(pixel.distanceTo(hub), last.distanceTo(hub))),
    exempt(law, now) {
      if (isEdgeOn) return law === 2
      return law === 3
        ? Math.abs(turnOf(now)) > Math.PI
        : [now.pixel, now.last].some((each) => each.distanceTo(hub) < 7)
    },
  }
}

function cube({ view, object, centre, offset, part, figure }) {
  const pointAt = ([factor]) =>
    factor < 0.01 ? undefined : beside(view, centre, offset.clone().addScaledVector(figure.head, factor - 1))
  const start = object.scale[part.axes]
  return {
    points: () => [pointAt([Math.max(object.scale[part.axes] / start, 0.01)])],
    freedom: { start: [1], pointAt },
  }
}

/** Even scaling has no point to keep under the pointer, so its measure is the logarithm of the size. */
const evenly = ({ object }) => ({ points: () => [new Vector3(Math.log(object.scale.x), 0, 0)] })

function pressing(id, describeHold, options) {
  return (view, random) => {
    const object = staged()
    object.position.set(random(-2, 2), random(-2, 2), random(-2, 2))
    object.scale.set(1, 1 / 3, 0.7)
    const rig = gizmoIn(view, { object, ...options })
    const figure = rig.figure(id)
    const { part, head, line } = figure
    const onLine = () => line[0].clone().lerp(line[1], random())
    const onPart =
      part.shape === 'ring' ? line[Math.floor(random(0, line.length))] : line.length && random() < 0.5 ? onLine() : head
    const offset = new Vector2(random(-5, 5), random(-5, 5)).add(onPart)
    const pressed = offset.clone().add(rig.layout().centre)
    if (rig.partAt(pressed) !== id) return undefined
    const hold = describeHold({ view, object, centre: object.position.clone(), offset, part, figure })
    rig.down(id, pressed)
    const value = () => [object.position, object.quaternion, object.scale].map((each) => each.toArray())
    return { ...hold, pressed, value, move: rig.move, release: () => (rig.up(), rig.commits.length) }
  }
}

/** A cube that pulls a side of a group's item. It is drawn on that side, and keeps its size on screen. */
const resizing = (id) => (view, random) => {
  const room = new Room()
  const size = [random(1.5, 3), random(1.5, 3), random(1.5, 3)]
  const resize = { min: [0.5, 0.5, 0.5], max: [9, 9, 9] }
  room.add('item', { size, resize, at: [random(-1, 1), random(-1, 1)], angle: random(0, 7) })
  room.group.select(['item'])
  const { object, drag } = room.items.item
  const { position, angle } = drag.value.shown
  object.position.fromArray(position)
  object.rotation.y = angle
  drag.value.propose({ position, angle, size })

  const rig = gizmoIn(view, { translate: false, rotate: false }, undefined, room.group)
  const pressed = rig.markOf(id).add({ x: random(-8, 8), y: random(-8, 8) })
  if (rig.partAt(pressed) !== id) return undefined
  const { axis, sign } = rig.figure(id).part
  const outwards = new Vector3().setComponent(axis, sign).applyAxisAngle(AXES.y, angle)
  const sideAt = (length) =>
    object.position.clone().addScaledVector(outwards, length - (axis === 1 ? 0 : size[axis] / 2))
  const offset = pressed.clone().sub(view.project(sideAt(size[axis])))
  const pointAt = ([length]) => (length < 0.5 || length > 9 ? undefined : beside(view, sideAt(length), offset))
  rig.down(id, pressed)
  return {
    pressed,
    move: rig.move,
    value: () => drag.value.shown,
    release: () => (rig.up(), room.calls.onChangeEnd.mock.calls.length),
    points: () => [pointAt([drag.value.shown.size[axis]])],
    freedom: { start: [size[axis]], pointAt },
    exempt: (law, { coordinates: [length] }) => law === 2 && shownAt(view, sideAt(length), outwards).length() < 0.15,
  }
}

const each = (mode, axes, press) => axes.split(' ').map((name) => [`${mode} ${name}`, press(`${mode} ${name}`)])

test.each([
  ...each('translate', 'x y z', (id) => pressing(id, arrow)),
  ...each('translate', 'xy xz yz', (id) => pressing(id, square)),
  ...each('translate', 'view', (id) => pressing(id, acrossTheView, { scale: false })),
  ...each('rotate', 'x y z view', (id) => pressing(id, ring)),
  ...each('scale', 'x y z', (id) => pressing(id, cube)),
  ...each('scale', '-x -y -z', (id) => pressing(id, cube, { scaleFrom: 'opposite' })),
  ...each('scale', 'x -x y z -z', resizing).map(([id, press]) => [`${id} of an item that resizes`, press]),
])('the grip to %s obeys the laws', { timeout: 30_000 }, (_, press) => {
  const { breaches, made } = checkLaws(press, { grabs: 1 })
  expect(breaches.slice(0, 8), `${breaches.length} breaches`).toEqual([])
  expect(Math.min(made[1], made[2])).toBeGreaterThan(1500)
  expect(made[3]).toBeGreaterThan(50)
})

test('even scaling makes no leap, and comes back exactly', () => {
  const { breaches, made } = checkLaws(pressing('scale xyz', evenly), { grabs: 1 })
  expect([breaches, made[3] > 80]).toEqual([[], true])
})
