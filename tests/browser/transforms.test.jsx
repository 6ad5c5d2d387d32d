import * as three from 'three'
import { GLTFExporter } from 'three/examples/jsm/exporters/GLTFExporter.js'
import { GLTFLoader } from 'three/examples/jsm/loaders/GLTFLoader.js'
import { animated, SpringValue } from '@react-spring/three'
import {
  composeTransform,
  hasShear,
  OrderedTransform,
  PolylineDraggable,
  toExportable,
  transformOrders,
  useTransformOrder,
} from 'dollygrip'
import { createRef, Profiler } from 'react'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { collectWarnings, silenceErrors } from '../support/console.js'
import { countConstructed, expectNear } from '../support/expect.js'
import { mouse } from '../support/input.js'
import { Ball, flat, mount, untilIdle } from '../support/scene.jsx'

const { Group, Matrix4, Vector3 } = three
const sheared = { order: 'rotate-scale-translate', rotation: [0, 0, Math.PI / 4], scale: [3, 1, 1] }
const worldOf = (object, ...point) => new Vector3(...point).applyMatrix4(object.matrixWorld)

test('each order gives its matrix, and a change of order is live', async () => {
  const props = {
    position: [1, 2, 3],
    rotation: [0.1, 0.2, 0.3],
    scale: [2, -1, 0.5],
    pivot: [1, 0, 0],
    steps: [{ shear: { xy: 1 } }],
  }
  const scene = await mount(null)
  for (const order of transformOrders) {
    await scene.update(<OrderedTransform name="it" order={order} {...props} />)
    scene.frame()
    expectNear(scene.find('it').matrixWorld, composeTransform({ order, ...props }))
  }
  expect([scene.find('it').pivot ?? null, scene.find('it').order]).toEqual([null, undefined])
})

test('the matrix is exact after 100 frames, obeys writes through the ref, and constructs nothing', async () => {
  const ref = createRef()
  const scene = await mount(<OrderedTransform ref={ref} {...sheared} scale={[2, 1, 1]} pivot={[0, 0, 0]} />)
  scene.run(100 / 60)
  expectNear(worldOf(ref.current, 1, 0, 0), [Math.SQRT2, Math.SQRT1_2, 0])
  ref.current.rotation.z += Math.PI / 4
  scene.frame()
  expectNear(worldOf(ref.current, 1, 1, 0), [-2, 1, 0])
  expect(countConstructed(three, () => scene.state.scene.updateMatrixWorld())).toBe(0)
})

test('the hook orders any object, and undoes all its work on unmount', async () => {
  const mesh = new three.Mesh(new three.BoxGeometry()).add(new three.Points())
  const ownKeys = () =>
    [mesh, mesh.matrixWorld, mesh.children[0], mesh.children[0].matrixWorld]
      .flatMap(Reflect.ownKeys)
      .filter((key) => !['__r3f', '_listeners'].includes(key))
  const before = ownKeys()
  const Ordered = () => (
    <primitive
      object={mesh}
      ref={useTransformOrder({ order: 'translate-rotate-scale' })}
      position={[1, 0, 0]}
      scale={3}
    />
  )
  const scene = await mount(<Ordered />)
  expectNear(worldOf(mesh, 0, 0, 0), [3, 0, 0])
  await scene.update(null)
  expectNear(new Vector3().applyMatrix4(mesh.matrix), [1, 0, 0])
  expect(ownKeys()).toEqual(before)
})

test('a pivot that the object already has is the default', async () => {
  const group = Object.assign(new Group(), { pivot: new Vector3(1, 0, 0) })
  const Ordered = () => <primitive object={group} ref={useTransformOrder()} rotation-y={Math.PI / 2} />
  await mount(<Ordered />)
  expectNear(worldOf(group, 0, 0, 0), [1, 0, 1])
})

test('a scale of 0 is finite and reversible, and a mirror still shows its outside', async () => {
  const element = (scale) => (
    <OrderedTransform name="it" {...sheared} scale={scale}>
      <Ball radius={3} />
    </OrderedTransform>
  )
  const scene = await mount(element(1), flat)
  const before = scene.find('it').matrix.clone()
  await scene.update(element(0))
  expect(scene.find('it').matrix.elements.every(Number.isFinite)).toBe(true)
  await scene.update(element(1))
  expectNear(scene.find('it').matrix, before, 0)
  await scene.update(element([-1, 1, 1]))
  scene.frame()
  const [hit] = new three.Raycaster(new Vector3(0.1, 0.1, 9), new Vector3(0, 0, -1)).intersectObject(scene.find('it'))
  expect([scene.find('it').matrixWorld.determinant() < 0, hit.point.z > 0]).toEqual([true, true])
})

test('with automatic updates off, on demand, a changed prop is drawn and picked in its new place', async () => {
  vi.spyOn(console, 'warn').mockImplementation(() => {})
  const onClick = vi.fn()
  const scene = await mount(null, { ...flat, frameloop: 'demand' })
  three.Object3D.DEFAULT_MATRIX_AUTO_UPDATE = false
  onTestFinished(() => void (three.Object3D.DEFAULT_MATRIX_AUTO_UPDATE = true))
  const element = (x) => (
    <OrderedTransform steps={[{ translate: [x, 0] }]}>
      <Ball onClick={onClick} />
    </OrderedTransform>
  )
  await scene.update(element(0))
  const idle = await untilIdle(scene)
  await scene.update(element(5))
  expect(await untilIdle(scene)).toBeGreaterThan(idle)
  await mouse.click([300, 150])
  expect(onClick).toHaveBeenCalledOnce()
})

test('NaN in a prop keeps the last good matrix and warns once; a wrong step is an error', async () => {
  const warnings = collectWarnings()
  const element = (n) => (
    <OrderedTransform
      name="it"
      position={[n, 0, 0]}
      pivot={[0, n, 0]}
      steps={[{ rotate: { axis: [0, 0, 1], angle: n } }]}
    />
  )
  const scene = await mount(element(1))
  const before = scene.find('it').matrix.clone()
  for (let i = 0; i < 2; i++) await scene.update(element(NaN))
  expectNear(scene.find('it').matrix, before, 0)
  expect(warnings).toHaveLength(3)
  silenceErrors()
  await expect(scene.update(<OrderedTransform steps={[{ spin: 1 }]} />)).rejects.toThrow('steps[0]')
})

test('react-spring drives position, pivot and steps with no React render, and never to NaN', async () => {
  const Animated = animated(OrderedTransform)
  const [spring, onRender] = [new SpringValue(0), vi.fn()]
  const propsAt = (n) => ({ position: [n, 0, 0], pivot: [0, n, 0], steps: [{ translate: [0, 0, n] }] })
  const props = Object.fromEntries(
    ['position', 'pivot', 'steps'].map((key) => [key, spring.to((n) => propsAt(n)[key])]),
  )
  const scene = await mount(
    <Profiler id="spring" onRender={onRender}>
      <Animated name="it" {...sheared} {...props} />
    </Profiler>,
    { frameloop: 'always' },
  )
  expect(onRender).toHaveBeenCalled()
  onRender.mockClear()
  await spring.start(2, { config: { duration: 100 } })
  const expected = composeTransform({ ...sheared, ...propsAt(2) })
  await vi.waitFor(() => expectNear(scene.find('it').matrixWorld, expected), 20_000)
  expect(onRender).not.toHaveBeenCalled()
  scene.find('it').position.x = NaN
  Object.assign(scene.find('it'), { pivot: [NaN, 0, 0], steps: [{ scale: NaN }] })
  expectNear(scene.find('it').clone().matrix, expected)
})

describe('under shear', () => {
  const sphere = new three.SphereGeometry(1, 48, 24)
  const material = new three.MeshBasicMaterial()
  const kinds = {
    mesh: () => new three.Mesh(sphere, material),
    instanced() {
      const mesh = new three.InstancedMesh(sphere, material, 1)
      mesh.setMatrixAt(0, new Matrix4())
      return mesh
    },
    batched() {
      const mesh = new three.BatchedMesh(1, 5000, 10000, material)
      mesh.setMatrixAt(mesh.addInstance(mesh.addGeometry(sphere)), new Matrix4())
      return mesh
    },
  }
  const down = (x, y) => new three.Raycaster(new Vector3(x, y, 9), new Vector3(0, 0, -1))
  const tips = Array.from({ length: 59 }, (_, i) => (i - 29) / 10)

  test.each(Object.keys(kinds))(
    'a %s that is added later, and merely rotated, is drawn, shadowed and picked to its tip',
    async (kind) => {
      // Only the last 0.6 units of the stretched sphere are in view, and in the light.
      const scene = await mount(
        <>
          <directionalLight castShadow position={[0, 0, 5]} shadow-camera-left={-10} shadow-camera-right={10} />
          <OrderedTransform scale={[3, 1, 1]} position-x={12.4}>
            <group name="turned" rotation-z={Math.PI / 4} />
          </OrderedTransform>
        </>,
        { ...flat, shadows: 'basic' },
      )
      const mesh = Object.assign(kinds[kind](), { castShadow: true, onBeforeShadow: vi.fn(), onAfterRender: vi.fn() })
      scene.find('turned').add(mesh)
      scene.frame()
      expect([mesh.onAfterRender.mock.calls.length, mesh.onBeforeShadow.mock.calls.length]).toEqual([1, 1])
      const missed = () => tips.filter((x) => !down(12.4 + x, 0.01).intersectObject(mesh).length).length
      expect(missed()).toBe(0)
      expect(sphere.boundingSphere.radius).toBeCloseTo(1, 5)
      mesh.removeFromParent()
      expect(missed()).toBeGreaterThan(10)
    },
  )

  test.each(['Line', 'Points'])('%s are picked to their tips, with an unchanged threshold', async (kind) => {
    const geometry = new three.BufferGeometry().setFromPoints([new Vector3(-1, 1, 0), new Vector3(1, -1, 0)])
    const [object, plain] = [0, 1].map(() => (kind === 'Line' ? new three.Line(geometry) : new three.Points(geometry)))
    await mount(
      <OrderedTransform {...sheared}>
        <primitive object={object} />
      </OrderedTransform>,
    )
    plain.matrixWorld.copy(object.matrixWorld)
    const hits = (target, x, y, threshold) => {
      const raycaster = down(x, y)
      raycaster.params[kind].threshold = threshold
      return raycaster.intersectObject(target).length
    }
    expect([hits(object, 4.24, 0, 0.1), hits(plain, 4.24, 0, 0.1)]).toEqual([1, 0])
    const offsets = tips.map((y) => [3, y / 2, 2])
    expect(offsets.map((ray) => hits(object, ...ray))).toEqual(offsets.map((ray) => hits(plain, ...ray)))
  })

  test('a draggable inside follows the pointer', async () => {
    const scene = await mount(
      <OrderedTransform name="it" {...sheared}>
        <PolylineDraggable
          name="handle"
          points={[
            [0, 0],
            [4, 0],
          ]}
        >
          <Ball />
        </PolylineDraggable>
      </OrderedTransform>,
      flat,
    )
    await mouse.drag([200, 150], scene.pixelOf(...worldOf(scene.find('it'), 3, 0, 0)))
    expectNear(scene.find('handle').position, [3, 0, 0], 1e-4)
  })

  const model = () =>
    mount(
      <OrderedTransform name="root" {...sheared} pivot={[1, 2, 3]}>
        <OrderedTransform name="inner" steps={[{ shear: { yz: 0.5 } }]} scale={[-1, 2, 1]}>
          <mesh name="cube" rotation-x={0.4} material={material}>
            <boxGeometry />
          </mesh>
        </OrderedTransform>
      </OrderedTransform>,
    )
  const cubeIn = (root) => (root.updateMatrixWorld(true), root.getObjectByName('cube').matrixWorld)

  test('clone and toJSON keep the exact matrix', async () => {
    const root = (await model()).find('root')
    root.position.x = 4
    const copies = [root.clone(), new three.ObjectLoader().parse(root.toJSON())]
    for (const copy of copies) expectNear(cubeIn(copy), cubeIn(root))
    expect(root.matrixAutoUpdate).toBe(true)
  })

  test.each([false, true])(
    'toExportable survives a glTF round trip (trs: %s), which a plain export does not',
    async (trs) => {
      const scene = await model()
      const roundTrip = async (root) =>
        (await new GLTFLoader().parseAsync(await new GLTFExporter().parseAsync(root, { binary: true, trs }), '')).scene
      const root = scene.find('root')
      for (const source of [root, scene.state.scene])
        expectNear(cubeIn(await roundTrip(toExportable(source))), cubeIn(root), 1e-6)
      expect(cubeIn(await roundTrip(root)).equals(cubeIn(root))).toBe(false)
      expect(hasShear(root.matrix)).toBe(true)
    },
  )
})
