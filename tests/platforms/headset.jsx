// An emulated headset at the origin, 1.6 up and facing -Z, with its two controllers or hands.
import { Quaternion, Vector3 } from 'three'
import { createXRStore, XR } from '@react-three/xr'
import { metaQuest3, XRDevice } from 'iwer'
import { afterEach, expect } from 'vitest'
import { nextFrame } from '../support/input.js'
import { mount } from '../support/scene.jsx'

let leave
// The emulator goes on drawing, so its session has to end before the canvas goes.
afterEach(() => leave?.())

export async function frames(count = 3) {
  for (let i = 0; i < count; i++) await nextFrame()
}

/** How many pixels of the next picture have a colour. */
export async function countPixels({ state }, colour) {
  // The session calls back in order, so this is just after the scene has been drawn.
  await new Promise((resolve) => state.gl.xr.getSession().requestAnimationFrame(resolve))
  const { width, height } = state.gl.domElement
  const context = new OffscreenCanvas(width, height).getContext('2d')
  context.drawImage(state.gl.domElement, 0, 0)
  const { data } = context.getImageData(0, 0, width, height)
  return data.filter((_, i) => i % 4 === 0 && colour.every((part, j) => Math.abs(data[i + j] - part) < 40)).length
}

/** `offset` is from the place that the emulator sets to the one that counts. */
function operate(input, button, offset = new Vector3()) {
  const squeeze = (amount) => (button ? input.updateButtonValue(button, amount) : input.updatePinchValue(amount))
  return {
    /** Puts it at one place, pointing at another. */
    async aim(from, at = [from[0], from[1], from[2] - 1]) {
      const direction = new Vector3(...at).sub(new Vector3(...from)).normalize()
      input.position.set(...new Vector3(...from).sub(offset))
      input.quaternion.set(...new Quaternion().setFromUnitVectors(new Vector3(0, 0, -1), direction))
      await frames(2)
    },
    press: () => (squeeze(1), frames()),
    release: () => (squeeze(0), frames()),
  }
}

function gripOffsetIn(frame) {
  const { gripSpace, targetRaySpace } = [...frame.session.inputSources].find(({ handedness }) => handedness === 'right')
  return new Vector3().copy(frame.getPose(gripSpace, targetRaySpace).transform.position)
}

export async function enterXR(content, { hands = false } = {}) {
  const device = new XRDevice(metaQuest3)
  device.installRuntime({ forceInstall: true })
  if (hands) device.primaryInputMode = 'hand'
  const store = createXRStore({
    emulate: false,
    offerSession: false,
    baseAssetPath: `${location.origin}/tests/platforms/profiles/`,
    controller: { model: false },
    hand: { model: false },
  })
  const scene = await mount(<XR store={store}>{content}</XR>, { frameloop: 'always', flat: true })
  const session = await store.enterVR()
  leave = async () => store.getState().session && session.end()
  await expect.poll(() => store.getState().inputSourceStates.length).toBe(2)
  await frames(5)
  const toGrip = await new Promise((resolve) => session.requestAnimationFrame((_, each) => resolve(gripOffsetIn(each))))
  return {
    scene,
    device,
    store,
    leave,
    left: operate(device.controllers.left, 'trigger'),
    right: operate(device.controllers.right, 'trigger'),
    /** The right controller's grip button, or a pinch. Either takes hold of what is within 7 cm. */
    hand: hands ? operate(device.hands.right) : operate(device.controllers.right, 'squeeze', toGrip),
  }
}
