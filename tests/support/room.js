// A group of items in a room, with no DOM. Tests speak in metres, as [x, z, height] with Y up, whatever the scene uses.
import { BoxGeometry, Group, Mesh, OrthographicCamera, PerspectiveCamera, Vector2, Vector3 } from 'three'
import { onFloor, onWall } from 'dollygrip/core'
import { vi } from 'vitest'
import { Drag } from '../../src/core/drag/Drag.js'
import { DragValue } from '../../src/core/drag/DragValue.js'
import { gapsAround } from '../../src/core/group/gapsAround.js'
import { ItemGroup } from '../../src/core/group/ItemGroup.js'
import { sampleAt, viewOf } from './drag.js'
import { areaAtFault, points, rectangle, sharedArea } from './floor.js'

// prettier-ignore
export const box = (x0, z0, x1, z1) => [[x0, z0], [x1, z0], [x1, z1], [x0, z1]]

const SIDES = {
  right: [1, 0, 0],
  left: [-1, 0, 0],
  front: [0, 1, 0],
  back: [0, -1, 0],
  top: [0, 0, 1],
  base: [0, 0, -1],
}
const cube = new BoxGeometry()

export class Room {
  group = new ItemGroup()
  items = {}
  calls = { onChange: vi.fn(), onChangeEnd: vi.fn() }
  #parent = new Group()

  /** `unit` is how many of the scene's units make a metre. With no `eye`, the view is a plan at 60 px to a metre. */
  constructor({ outline, obstacles = [], eye, target = [0, 0], unit = 1, up = 'y', modifiers = [] } = {}) {
    Object.assign(this, { unit, up, modifiers })
    this.normal = this.toScene([0, 0, 1]).normalize()
    this.group.setOptions(this.calls)
    this.setWalls(outline, obstacles)
    this.lookFrom(eye, target)
  }

  toScene([x, z, height = 0]) {
    return (this.up === 'y' ? new Vector3(x, height, z) : new Vector3(x, -z, height)).multiplyScalar(this.unit)
  }

  fromScene({ x, y, z }) {
    return (this.up === 'y' ? [x, z, y] : [x, -y, z]).map((length) => length / this.unit + 0)
  }

  lookFrom(eye, target = [0, 0]) {
    const [width, height, far] = [400 / 60, 300 / 60, 100].map((length) => length * this.unit)
    this.camera = eye
      ? new PerspectiveCamera(50, 4 / 3, far / 1000, far)
      : new OrthographicCamera(-width, width, height, -height, 0, far)
    this.camera.position.copy(this.toScene(eye ?? [0, 0, 20]))
    this.camera.up.copy(eye ? this.normal : this.toScene([0, -1]).normalize())
    this.camera.lookAt(this.toScene(target))
  }

  setWalls(outline, obstacles = this.obstacles) {
    Object.assign(this, { outline, obstacles })
    const inScene = (corners) => corners.map((corner) => this.toScene(corner).toArray())
    this.walls = { outline: outline && inScene(outline), obstacles: obstacles.map(inScene), normal: this.normal }
    for (const item of Object.values(this.items)) item.drag.constraint = this.#constraintOf(item)
  }

  /** Its child is a box of `size`, `[width, height, depth]`. It goes on walls if it has an `elevation`. Parts are `[x0, z0, x1, z1, low, high]`. */
  add(id, { at, angle = 0, ...options }) {
    const drag = new Drag(new DragValue())
    const item = { id, drag, options, enabled: true, object: new Group() }
    const [width, height, depth] = options.size
    const mesh = new Mesh(cube)
    mesh.scale.set(...this.toScene([width, depth, height]).toArray().map(Math.abs))
    mesh.position.copy(this.toScene([0, 0, height / 2]))
    this.#parent.add(item.object.add(mesh))
    const defaultValue = { position: this.toScene(at ?? [0, 0]).toArray(), angle }
    drag.value.setOptions({ defaultValue, onShow: () => this.group.changed(item) })
    Object.assign(drag, {
      constraint: this.#constraintOf(item),
      modifiers: this.modifiers,
      mover: this.group.moverOf(item),
    })
    this.group.add((this.items[id] = item))
    return this
  }

  remove(id) {
    this.group.remove(this.items[id])
    delete this.items[id]
  }

  #constraintOf({ options: { parts, top, elevation, resize, grid = 0, ...flags } }) {
    const scaled = (given) =>
      Array.isArray(given) ? given.map(scaled) : typeof given === 'number' ? given * this.unit : given
    return (elevation === undefined ? onFloor : onWall)({
      ...this.walls,
      ...flags,
      top: scaled(top),
      grid: scaled(grid),
      elevation: scaled(elevation),
      resize: resize && { min: scaled(resize.min), max: scaled(resize.max) },
      parts: parts?.map((part) => ({
        footprint: box(...part).map((corner) => this.toScene(corner)),
        span: scaled(part.slice(4)),
      })),
    })
  }

  value = (id) => this.items[id].drag.value.shown
  at = (id) => this.fromScene(new Vector3(...this.value(id).position))
  sizeOf = (id) => this.value(id).size?.map((length) => length / this.unit) ?? this.items[id].options.size
  sample = (point) => sampleAt(this.camera, viewOf(this.camera).project(this.toScene(point)))

  /** Takes hold at a point, by default the item's origin. `to` takes the pointer to where other points show. */
  grab(id, point = this.at(id), pickedUp = false) {
    const { drag, object } = this.items[id]
    drag.value.begin('pointer').pickedUp = pickedUp
    drag.begin(this.sample(point), object, this.toScene(point))
    const hand = {
      to(...path) {
        for (const each of path) drag.move(this.room.sample(each))
        return hand
      },
      room: this,
      end: () => drag.end(),
      cancel: () => drag.cancel(),
    }
    return hand
  }

  drag(id, ...path) {
    this.grab(id)
      .to(...path)
      .end()
  }

  /** Presses a key that makes so many steps, some number of times. */
  press(id, right, up, times = 1) {
    const { drag, object } = this.items[id]
    for (let i = 0; i < times; i++) drag.step({ right, up, view: viewOf(this.camera), handle: object })
    drag.end()
  }

  #command(ids, act) {
    this.group.select(ids)
    const move = this.group.beginMove('command')
    act(move)
    move.end()
  }

  turn(ids, angle, pivot = this.at(ids[0])) {
    this.#command(ids, (move) => move.to({ turn: { angle, axis: this.normal, pivot: this.toScene(pivot) } }))
  }

  pull(id, side, distance) {
    this.#command([id], (move) => move.pull(this.toScene(SIDES[side]).normalize(), distance * this.unit))
  }

  gaps = (id) => gapsAround(this.group, this.items[id])

  /** An item's solids in metres, by three's own rotation and none of the kit's geometry. */
  solidsOf(id) {
    const [width, height, depth] = this.sizeOf(id)
    const { position, angle } = this.value(id)
    const base = this.at(id)[2]
    const parts = this.items[id].options.parts ?? [[-width / 2, -depth / 2, width / 2, depth / 2, 0, height]]
    const place = ({ x, y }) =>
      this.toScene([x, y])
        .applyAxisAngle(this.normal, angle)
        .add(new Vector3(...position))
    return parts.map((part) => ({
      corners: rectangle(...part).map((corner) => new Vector2(...this.fromScene(place(corner)))),
      low: base + part[4],
      high: base + part[5],
    }))
  }

  /** What overlaps, is outside the room, is in the air, or is off its wall. */
  faults() {
    const ids = Object.keys(this.items)
    const solids = new Map(ids.map((id) => [id, this.solidsOf(id)]))
    const obstacles = this.obstacles.map((corners) => points(...corners))
    return ids.flatMap((id, i) => {
      const { through, elevation } = this.items[id].options
      const meets = (a, b) =>
        Math.min(a.high, b.high) - Math.max(a.low, b.low) > 1e-5 && sharedArea(a.corners, b.corners) > 2e-5
      const overlapped = ids
        .slice(0, i)
        .filter((other) => solids.get(id).some((a) => solids.get(other).some((b) => meets(a, b))))
      const isOut = ({ corners }) =>
        areaAtFault(
          corners,
          points(...this.outline),
          obstacles.filter(({ length }) => length > 2),
        ) > 2e-5 || obstacles.some((line) => line.length === 2 && crosses(line, corners))
      return [
        ...overlapped.map((other) => `${id} overlaps ${other}`),
        ...(!through && solids.get(id).some(isOut) ? [`${id} is in a wall`] : []),
        ...((elevation === undefined ? this.#isSupported(id, solids) : this.#isOnWall(id, solids))
          ? []
          : [`${id} is in the air`]),
      ]
    })
  }

  #isSupported(id, solids) {
    const [x, z, height] = this.at(id)
    const foot = rectangle(x - 1e-5, z - 1e-5, x + 1e-5, z + 1e-5).map((corner) => corner.sub({ x, y: z }))
    const bears = ({ corners, high }) =>
      Math.abs(high - height) < 1e-5 &&
      sharedArea(
        corners.map((corner) => corner.clone().sub({ x, y: z })),
        foot,
      ) > 0
    return (
      Math.abs(height) < 1e-9 ||
      [...solids].some(([other, parts]) => this.items[other].options.top && parts.some(bears))
    )
  }

  /** Both ends of its back, or of its middle if it goes through, are on one wall, and it is at a height that it may be. */
  #isOnWall(id, solids) {
    const { through, elevation } = this.items[id].options
    const [a, b, c, d] = solids.get(id)[0].corners
    const ends = through ? [a.clone().lerp(d, 0.5), b.clone().lerp(c, 0.5)] : [a, b]
    const walls = [this.outline, ...this.obstacles].flatMap((corners) =>
      corners.map((corner, i) => points(corners.at(i - 1), corner)),
    )
    const isOn = ([from, to], end) =>
      Math.abs(to.clone().sub(from).normalize().cross(end.clone().sub(from))) < 1e-5 &&
      end.distanceTo(from) + end.distanceTo(to) < from.distanceTo(to) + 2e-5
    const [min, max = min] = [elevation].flat()
    const height = this.at(id)[2]
    return height > min - 1e-6 && height < max + 1e-6 && walls.some((wall) => ends.every((end) => isOn(wall, end)))
  }
}

/** Whether a wall with no thickness has some of a convex shape on each side. */
function crosses([from, to], corners) {
  const along = to.clone().sub(from).normalize()
  const strip = (offset) => {
    const side = (width) => new Vector2(-along.y, along.x).multiplyScalar(width)
    return [
      from.clone().add(side(offset)),
      to.clone().add(side(offset)),
      to.clone().add(side(2 * offset)),
      from.clone().add(side(2 * offset)),
    ]
  }
  return [1e-4, -1e-4].every((offset) => sharedArea(strip(offset), corners) > 1e-7)
}
