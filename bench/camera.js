import { PerspectiveCamera } from 'three'
import { FlyControls } from 'three/examples/jsm/controls/FlyControls.js'
import { FlyController } from 'dollygrip/dom'
import { check, duration, race, ratio, report } from './measure.js'

const STEPS = 75_000

/** Just enough of a page for both to attach all their listeners, and to hear keys. */
function createPage() {
  const document = Object.assign(new EventTarget(), { adoptedStyleSheets: [] })
  const window = (globalThis.window = Object.assign(new EventTarget(), {
    CSSStyleSheet: class {
      insertRule() {}
    },
  }))
  const nothing = () => {}
  const element = Object.assign(new EventTarget(), {
    style: {},
    ownerDocument: document,
    getRootNode: () => document,
    contains: () => true,
    hasAttribute: () => true,
    setAttribute: nothing,
  })
  document.defaultView = window
  const send = (type, code) => {
    for (const target of [document, window])
      target.dispatchEvent(
        Object.assign(new Event(type), { code, getModifierState: () => false, composedPath: () => [element] }),
      )
  }
  return { element, send }
}

const contenders = {
  ours: (options) => (camera, element) => new FlyController(camera, element, options),
  three: (camera, element) => Object.assign(new FlyControls(camera, element), { movementSpeed: 2.5, rollSpeed: 0.75 }),
}

function start(create, codes) {
  const { element, send } = createPage()
  const camera = new PerspectiveCamera()
  const controls = create(camera, element)
  const [press, release] = ['keydown', 'keyup'].map((type) => () => codes.forEach((code) => send(type, code)))
  press()
  return { camera, controls, press, release }
}

/** The keys are down for a second and up for a quarter, so the rates are easing on most frames. */
function fly({ controls, press, release }) {
  for (let i = 0; i < STEPS; i++) {
    if (i % 75 === 0) press()
    if (i % 75 === 60) release()
    controls.update(1 / 60)
  }
}

/** Two seconds of the keys, then one of coasting. */
function gap(create, codes) {
  const [slow, fast] = [30, 240].map((fps) => {
    const { camera, controls, release } = start(create, codes)
    for (let i = 0; i < 3 * fps; i++) {
      if (i === 2 * fps) release()
      controls.update(1 / fps)
    }
    return camera.position
  })
  check(slow.length() > 2, 'the camera did not move')
  return (slow.distanceTo(fast) / 5).toExponential(0)
}

const cases = [
  ['fly', 'W', ['KeyW']],
  ['fly', 'W, yaw', ['KeyW', 'ArrowLeft']],
  ['fly', 'W, yaw, roll', ['KeyW', 'ArrowLeft', 'KeyQ']],
  ['free', 'W, yaw', ['KeyW', 'ArrowLeft']],
  ['free', 'W, yaw, pitch', ['KeyW', 'ArrowLeft', 'ArrowUp']],
]

report(
  'Camera: cost of a step with the default easing, and the end-pose gap between 30 and 240 fps as a share of the path',
  cases.map(([mode, keys, codes]) => {
    const ours = start(contenders.ours({ mode }), codes)
    const theirs = start(contenders.three, codes)
    const time = race(
      {
        ours: () => fly(ours),
        three: () => fly(theirs),
      },
      { rounds: 11 },
    )
    return {
      Mode: mode,
      Keys: keys,
      Step: duration(time.ours / STEPS),
      'Cost beside FlyControls': ratio(time.ours, time.three),
      Gap: gap(contenders.ours({ mode, smoothTime: 0 }), codes),
      'Gap, eased': gap(contenders.ours({ mode }), codes),
      'Gap, FlyControls': gap(contenders.three, codes),
    }
  }),
)
