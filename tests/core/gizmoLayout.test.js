import { Color, OrthographicCamera, PerspectiveCamera, Vector2, Vector3 } from 'three'
import { expect, test } from 'vitest'
import { drawGizmo } from '../../src/editor/gizmo/drawGizmo.js'
import { WidgetMesh } from '../../src/editor/widget/WidgetMesh.js'
import { gizmoIn, staged, viewFrom } from '../support/gizmo.js'
import { seeded } from '../support/random.js'

const circleOf = (radius) =>
  Array.from({ length: 16 }, (_, i) => new Vector2(radius, 0).rotateAround(new Vector2(), (i * Math.PI) / 8))

test('it has the same size in pixels at any place in any view, and each arrow lies on its axis', () => {
  const random = seeded(1)
  for (let i = 0; i < 100; i++) {
    const camera =
      i % 2 ? new PerspectiveCamera(random(20, 100), 4 / 3, 0.01, 1e5) : new OrthographicCamera(-8, 8, 6, -6)
    const view = viewFrom([random(-9, 9), random(-9, 9), random(-9, 9)], [0, 0, 0], camera)
    const sight = view.rayThrough(new Vector2(random(0, 800), random(0, 600)))
    const object = staged()
    sight.at(10 ** random(0, 3), object.position)
    // Its X axis is square to the line of sight, where it shows at its full length.
    object.lookAt(sight.origin)
    const rig = gizmoIn(view, { object, space: 'local' })

    const { head } = rig.figure('translate x')
    const further = view.project(object.localToWorld(new Vector3(0.01, 0, 0))).sub(view.project(object.position))
    expect(head.length()).toBeCloseTo(87)
    expect(head.angleTo(further)).toBeCloseTo(0, 4)
    expect(Math.max(...rig.figure('rotate z').line.map((point) => point.length()))).toBeCloseTo(116, 0)
    for (const point of rig.figure('rotate view').line) expect(point.length()).toBeCloseTo(142)
  }
})

test('an arrow that points at the camera fades, as do its scale grip and the squares beside it, and none takes a press', () => {
  const rig = gizmoIn(viewFrom([1, 1, 10]), { object: staged() })
  const found = new Set()
  for (let x = 250; x < 560; x += 10) for (let y = 150; y < 460; y += 10) found.add(rig.partAt(new Vector2(x, y)))
  const missing = rig.parts.map(({ id }) => id).filter((id) => !found.has(id))
  expect(missing).toEqual(['translate z', 'translate xz', 'translate yz', 'scale z'])
  expect(missing.map((id) => rig.figure(id).opacity)).toEqual([0, 0, 0, 0])
})

test('only the axes that are offered have parts', () => {
  const idsOf = (options) => gizmoIn(viewFrom([5, 5, 5]), options).parts.map(({ id }) => id)
  expect(idsOf({ translate: 'zx', rotate: 'y', scale: false })).toEqual([
    'translate x',
    'translate z',
    'translate xz',
    'rotate y',
  ])
  expect(idsOf({ translate: false, rotate: false, scale: 'xy' })).toEqual(['scale x', 'scale y'])
  expect(idsOf({ rotate: false, scale: false })).toContain('translate view')
})

test.each([
  [5, 5, 5],
  [4, 3, 6],
  [-6, 4, 5],
  [0, 0, 9],
  [0, 9, 0.001],
  [7, -5, -6],
])('from (%d, %d, %d), each part that shows has a target 24 px wide to itself', (...eye) => {
  const rig = gizmoIn(viewFrom(eye), { object: staged() })
  const { centre } = rig.layout()
  for (const { id } of rig.parts) {
    const { head, line, opacity } = rig.figure(id)
    const isRoomy = (point) => circleOf(12).every((offset) => rig.partAt(offset.add(point).add(centre)) === id)
    const places = head ? [head] : line
    expect(opacity < 0.5 || places.some(isRoomy), `${id}`).toBe(true)
  }
})

test('at rest it is uploaded again only when the object, the view or its look has changed', () => {
  const [object, mesh] = [staged(), new WidgetMesh(true)]
  const rig = gizmoIn(viewFrom([9, 8, 10]), { object })
  const colors = () => ['red', 'green', 'blue', 'grey'].map((name) => new Color(name))
  const picture = { size: 100, parts: rig.parts, colors: colors(), enabled: true }
  function isUploaded() {
    const before = mesh.geometry.attributes.position?.version
    mesh.show(rig.view, { ...picture, frame: rig.gizmo.frame }, drawGizmo)
    return mesh.geometry.attributes.position.version !== before
  }
  const changes = [
    () => (object.position.x = 1),
    () => (object.rotation.y = 1),
    () => (rig.view = viewFrom([9, 8, 11])),
    () => (picture.size = 80),
    () => (picture.lit = 'rotate x'),
    () => (picture.colors = colors().toReversed()),
  ]
  isUploaded()
  for (const change of changes) {
    change()
    expect([isUploaded(), isUploaded()]).toEqual([true, false])
  }
})
