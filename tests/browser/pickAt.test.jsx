import { Plane, Vector3 } from 'three'
import { pickAt } from 'dollygrip'
import { createCollider } from 'dollygrip/collide'
import { expect, test } from 'vitest'
import { expectNear } from '../support/expect.js'
import { mouse } from '../support/input.js'
import { flat, mount } from '../support/scene.jsx'

const Sheet = ({ z, material, ...props }) => (
  <mesh position-z={z} {...props}>
    <planeGeometry args={[4, 4]} />
    <meshBasicMaterial {...material} />
  </mesh>
)

test.for([
  ['perspective', {}],
  ['orthographic', flat],
])('in %s, pickAt finds what shows under a click, and not what is hidden or cut away', async ([, canvas]) => {
  let click
  const scene = await mount(
    <group name="model">
      <Sheet z={2} userData={{ dollygrip: 'widget' }} />
      <Sheet z={1.5} visible={false} />
      <Sheet z={1} material={{ transparent: true, opacity: 0.3 }} />
      <Sheet z={0.5} material={{ clippingPlanes: [new Plane(new Vector3(0, 0, -1), 0.2)] }} />
      <Sheet z={0} name="floor" />
    </group>,
    {
      ...canvas,
      gl: { localClippingEnabled: true },
      page: (children) => <div style={{ padding: 70 }}>{children}</div>,
      onClick: (event) => (click = event.nativeEvent),
    },
  )
  await mouse.click(scene.pixelOf(1, 0.5, 0))
  for (const among of [undefined, createCollider(scene.find('model'))]) {
    const hit = pickAt(click, scene.state, among)
    expect(hit.object.name).toBe('floor')
    expectNear(hit.point, [1, 0.5, 0], 0.05)
  }
  await mouse.click([75, 75])
  expect(pickAt(click, scene.state)).toBeUndefined()
})
