import { Group, Plane, Vector3 } from 'three'
import { useThree } from '@react-three/fiber'
import { FlyCamera, OrbitCamera } from 'dollygrip'
import { useCollider } from 'dollygrip/collide'
import { useLayoutEffect, useState } from 'react'
import { expect, test } from 'vitest'
import { slab } from '../support/building.js'
import { forwardOf } from '../support/expect.js'
import { mount } from '../support/scene.jsx'

function Section({ height }) {
  const get = useThree((state) => state.get)
  useLayoutEffect(() => {
    const { gl } = get()
    gl.clippingPlanes = [new Plane(new Vector3(0, -1, 0), height)]
    return () => void (gl.clippingPlanes = [])
  }, [get, height])
  return null
}

function Viewer({ from, walks }) {
  const [house] = useState(() => new Group().add(...[0, 3, 6].map((y) => slab([-5, 5], [y - 0.2, y], [-5, 5]))))
  const collider = useCollider(house)
  return (
    <>
      <primitive object={house} />
      {!walks && <Section height={4.5} />}
      {walks || from === 'fly' ? (
        <FlyCamera mode={walks ? 'walk' : 'fly'} collider={collider} />
      ) : (
        <OrbitCamera projection={from} />
      )}
    </>
  )
}

test.each(['orthographic', 'perspective', 'fly'])(
  'from the %s view, a section that goes as walking starts still gives the storey',
  async (from) => {
    const scene = await mount(<Viewer from={from} />, { camera: { position: [0, 20, 0.01] } })
    scene.run(1)
    await scene.update(<Viewer from={from} walks />)
    scene.run(3)
    expect(scene.camera.position.y).toBeCloseTo(4.6, 4)
    expect(forwardOf(scene.camera).y).toBeCloseTo(0, 4)
  },
)
