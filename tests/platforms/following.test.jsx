import { FollowCamera } from 'dollygrip'
import { createRef } from 'react'
import { WebGPURenderer } from 'three/webgpu'
import { test } from 'vitest'
import { expectNear } from '../support/expect.js'
import { Runner, whereDrawn } from '../support/runner.jsx'
import { mount } from '../support/scene.jsx'

test.each([
  ['WebGPU', false],
  ['its WebGL fallback', true],
])('on %s, a subject that moves after the camera holds its pixel, among shadows', async (_, forceWebGL) => {
  const subject = createRef()
  const scene = await mount(
    <>
      <FollowCamera subject={subject} />
      <directionalLight castShadow shadow-mapSize={[16, 16]} />
      <mesh receiveShadow position-z={-20}>
        <planeGeometry args={[500, 10]} />
        <meshLambertMaterial />
      </mesh>
      <Runner ref={subject} />
    </>,
    { gl: ({ canvas }) => new WebGPURenderer({ canvas, forceWebGL }).init(), shadows: 'basic' },
  )
  for (const seconds of [0.01, 0.09, 0.004, 0.03, 0.05]) {
    scene.frame(seconds)
    expectNear(whereDrawn(scene), [200, 150], 0.5)
  }
})
