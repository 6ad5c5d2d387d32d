import { Matrix4, Quaternion, Vector3 } from 'three'
import { FBXLoader } from 'three/examples/jsm/loaders/FBXLoader.js'
import { composeTransform } from 'dollygrip'
import * as recipes from '../../docs/transform-recipes.md?example'
import { expect, test } from 'vitest'
import { commands } from 'vitest/browser'
import { expectNear } from '../support/expect.js'

const matrixOf = (steps) => composeTransform({ steps })
const published = async (name, skip) =>
  ((await commands.readShared('transforms')) ?? skip()).find(({ source }) => source.test === name)

// The slow way: the browser's own matrices, one operation at a time, the first acting first.
const chain = (...lists) => new DOMMatrix(lists.toReversed().join(' ')).toFloat64Array()
const move = (by, sign = 1) => `translate3d(${by.map((n) => `${sign * n}px`).join()})`
const spin = (angles, order = 'XYZ') =>
  order.split('').map((axis) => `rotate${axis}(${angles['XYZ'.indexOf(axis)]}deg)`)
const stretch = (by) => `scale3d(${by.join()})`

test('Rajawali: it matches a published rotation, and rotates before it scales', async ({ skip }) => {
  const quarter = new Quaternion().setFromAxisAngle(new Vector3(0, 0, 1), Math.PI / 2)
  expectNear(new Vector3(1, 1, 0).applyMatrix4(matrixOf(recipes.rajawali([1, 0, 0], quarter, [2, 1, 1]))), [3, -1, 0])
  expectNear(
    matrixOf(recipes.rajawali([0, 0, 0], quarter, [1, 1, 1])),
    (await published('testSetToRotationTwoVector3', skip)).expected,
  )
})

test('Houdini: the letters act in order, about the pivot', () => {
  const [t, r, s, p] = [
    [1, 2, 3],
    [10, 20, 30],
    [2, 3, 4],
    [5, 6, 7],
  ]
  expectNear(
    matrixOf(recipes.houdini('rts', 'zxy', t, r, s, p)),
    chain(move(p, -1), ...spin(r, 'ZXY'), move(t), stretch(s), move(p)),
    1e-5,
  )
})

test('OpenUSD: it matches the published pivot example', async ({ skip }) => {
  const { steps, expected, tolerance } = await published('test_PrestoRotatePivot', skip)
  const values = {
    'xformOp:translate': steps.at(-1).translate,
    'xformOp:translate:pivot': [0, 10, 0],
    'xformOp:rotateXYZ': [60, 0, 30],
    'xformOp:scale': [2, 2, 2],
  }
  expectNear(
    matrixOf(recipes.usd([...Object.keys(values), '!invert!xformOp:translate:pivot'], values)),
    expected,
    tolerance,
  )
  expect(() => recipes.usd(['xformOp:orient'], {})).toThrow('xformOp:orient')
})

test('Maya: it matches the product in the transform node’s reference', () => {
  const node = {
    translate: [1, 2, 3],
    rotate: [10, 20, 30],
    scale: [2, 3, 4],
    shear: [0.5, 0.25, 0.125],
    rotateAxis: [5, 15, 25],
    rotatePivot: [4, 5, 6],
    rotatePivotTranslate: [1, 0, 2],
    scalePivot: [7, 8, 9],
    scalePivotTranslate: [0, 3, 1],
  }
  const expected = chain(
    move(node.scalePivot, -1),
    stretch(node.scale),
    'matrix3d(1,0,0,0, 0.5,1,0,0, 0.25,0.125,1,0, 0,0,0,1)',
    move(node.scalePivot),
    move(node.scalePivotTranslate),
    move(node.rotatePivot, -1),
    ...spin(node.rotateAxis),
    ...spin(node.rotate, 'YZX'),
    move(node.rotatePivot),
    move(node.rotatePivotTranslate),
    move(node.translate),
  )
  expectNear(matrixOf(recipes.maya(node, 'yzx')), expected, 1e-5)
})

test('FBX: it matches what three’s FBXLoader makes of the same node', () => {
  const node = {
    Translation: [1, 2, 3],
    Rotation: [10, 20, 30],
    Scaling: [2, 3, 4],
    PreRotation: [5, 15, 25],
    PostRotation: [40, 0, 10],
    RotationPivot: [4, 5, 6],
    RotationOffset: [1, 0, 2],
    ScalingPivot: [7, 8, 9],
    ScalingOffset: [0, 3, 1],
  }
  const properties = Object.entries(node).map(([name, value], i) =>
    i < 3
      ? `"Lcl ${name}", "Lcl ${name}", "", "A",${value.join()}`
      : `"${name}", "Vector3D", "Vector", "",${value.join()}`,
  )
  const file = [
    '; FBX 7.4.0 project file',
    'FBXHeaderExtension:  {',
    '\tFBXVersion: 7400',
    '}',
    'Objects:  {',
    '\tModel: 1, "Model::node", "Null" {',
    '\t\tProperties70:  {',
    ...properties.map((line) => `\t\t\tP: ${line}`),
    '\t\t}',
    '\t}',
    '}',
    'Connections:  {',
    '\tC: "OO",1,0',
    '}',
    '',
  ]
  const loaded = new FBXLoader().parse(new TextEncoder().encode(file.join('\n')).buffer, '').getObjectByName('node')
  expectNear(matrixOf(recipes.fbx(node)), new Matrix4().compose(loaded.position, loaded.quaternion, loaded.scale))
})

test('CSS and SVG: they match the browser’s own matrices', () => {
  const list = 'translate(10px, 20px) rotate(30deg) skewX(15deg) scale(2, 3)'
  for (const steps of [recipes.css, recipes.fromCss(list)]) expectNear(matrixOf(steps), chain(list), 1e-6)
  const shape = document.createElementNS('http://www.w3.org/2000/svg', 'g')
  shape.setAttribute('transform', 'rotate(30 5 6) skewY(10)')
  expectNear(
    matrixOf(recipes.svg),
    DOMMatrix.fromMatrix(shape.transform.baseVal.consolidate().matrix).toFloat64Array(),
    1e-6,
  )
})

test('the manual’s constraint is the one that the story runs', async () => {
  const [constraint] = /export function onSphere.*?\n}\n/s.exec(await commands.readFile('stories/recipes/Globe.tsx'))
  expect(await commands.readFile('docs/dragging.md')).toContain(constraint)
})
