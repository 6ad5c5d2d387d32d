import { fileURLToPath } from 'node:url'
import { chromium } from 'playwright'
import { MathUtils, Vector3 } from 'three'
import { build } from 'vite'
import { findChromium } from '../scripts/browsers.js'
import { check, report } from './measure.js'

const entry = fileURLToPath(new URL('orbit.page.js', import.meta.url))
const [{ output }] = await build({
  logLevel: 'error',
  define: { 'process.env.NODE_ENV': '"production"' },
  build: { write: false, lib: { entry, name: 'suite', formats: ['iife'] } },
})

const browser = await chromium.launch({ executablePath: findChromium() })
const page = await browser.newPage({ viewport: { width: 800, height: 600 }, hasTouch: true })
const cdp = await page.context().newCDPSession(page)
page.on('pageerror', (error) => console.error(error))
await page.setContent('<!doctype html>')
await page.addScriptTag({ content: output[0].code })

const call = (name, ...args) => page.evaluate(([method, given]) => suite[method](...given), [name, args])
/** Browsers hand over input just before a frame. */
async function run(frames = 1, fps = 60) {
  await page.evaluate(() => new Promise(requestAnimationFrame))
  await call('run', frames, fps)
}
const gap = (a, b) => Math.hypot(...a.map((each, i) => each - b[i]))
const degrees = (a, b) => MathUtils.radToDeg(new Vector3(...a).angleTo(new Vector3(...b)))
const span = (values) =>
  [...new Set([Math.min(...values), Math.max(...values)].map((each) => +each.toFixed(1)))].join(' to ')
const buttonsOf = (name) =>
  name === 'EnvironmentControls' ? { orbit: 'right', pan: 'left' } : { orbit: 'left', pan: 'right' }

async function begin(name, box, damped) {
  await call('start', name, damped)
  const before = await call('look')
  const at = before.pixels[box].map(Math.round)
  await page.mouse.move(...at)
  return { before, at }
}

/** Pixels between each box's point and where it should be, after a drag of 200 px. */
async function drift(name, action) {
  const misses = []
  for (const box of [0, 1, 2]) {
    const { before, at } = await begin(name, box)
    await page.mouse.down({ button: buttonsOf(name)[action] })
    for (let step = 1; step <= 4; step++) {
      await page.mouse.move(at[0] + 50 * step, at[1])
      await run()
    }
    await page.mouse.up({ button: buttonsOf(name)[action] })
    const after = await call('look')
    check(gap(after.position, before.position) > 0.1, `${name} did not ${action}`)
    misses.push(gap(after.pixels[box], [at[0] + (action === 'pan' ? 200 : 0), at[1]]))
  }
  return `${span(misses)} px`
}

async function inAndOut(name, notches) {
  const { before } = await begin(name, 2)
  for (let i = 0; i < 2 * notches; i++) {
    await page.mouse.wheel(0, i < notches ? -100 : 100)
    await run(2)
  }
  return `${+gap((await call('look')).position, before.position).toFixed(2)} m`
}

async function pinch(name, onScreen) {
  const { before, at } = await begin(name, 1)
  const [x, y] = at
  const fingers = (type, half) =>
    cdp.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: half ? [-1, 1].map((side) => ({ x: x + side * half, y })) : [],
    })
  if (onScreen) await fingers('touchStart', 50)
  for (let step = 1; step <= 10; step++) {
    // A trackpad's pinch comes as a wheel with Control, whose deltas add up to -100 times the logarithm of the scale.
    const wheel = { type: 'mouseWheel', x, y, deltaX: 0, deltaY: -10 * Math.LN2, modifiers: 2 }
    await (onScreen ? fingers('touchMove', 50 + 5 * step) : cdp.send('Input.dispatchMouseEvent', wheel))
    await run(2)
  }
  if (onScreen) await fingers('touchEnd')
  return (before.distances[1] / (await call('look')).distances[1]).toFixed(2)
}

async function flick(name) {
  const ends = []
  for (const fps of [30, 144]) {
    const { at } = await begin(name, 1, true)
    await page.mouse.down({ button: buttonsOf(name).orbit })
    for (let frame = 1; frame <= fps / 6; frame++) {
      await page.mouse.move(at[0] + (720 * frame) / fps, at[1])
      await run(1, fps)
    }
    await page.mouse.up({ button: buttonsOf(name).orbit })
    const frames = Math.floor(0.2 * fps)
    await call('run', frames, fps)
    if (frames < 0.2 * fps) await call('run', 1, 1 / (0.2 - frames / fps))
    ends.push((await call('look')).forward)
  }
  return `${degrees(...ends).toFixed(2)}°`
}

async function fit(name) {
  const results = []
  for (const way of ['fit', 'fitToBox', 'fitToSphere']) {
    await call('start', name)
    const found = await call('fitLongBox', way)
    if (!found) continue
    const turn = Math.round(MathUtils.radToDeg(found.turn))
    results.push(
      `fills ${Math.round(100 * found.fill)}%${turn ? ` and turns ${turn}°` : ''}${found.isCut ? ', cut' : ''}`,
    )
  }
  return results.join('; or ') || 'none'
}

async function keyboard(name) {
  await call('start', name)
  await page.mouse.move(799, 599)
  await page.keyboard.press('Tab')
  if (!(await call('look')).focused) return 'Tab does not reach it'
  const does = new Set()
  for (const key of ['ArrowLeft', 'Shift+ArrowLeft', '+']) {
    const before = await call('look')
    const names = key === '+' ? [key] : key.split('+')
    for (const each of names) await page.keyboard.down(each)
    await run(20)
    for (const each of names) await page.keyboard.up(each)
    await run(90)
    const after = await call('look')
    if (degrees(before.forward, after.forward) > 1) does.add('orbits')
    else if (gap(before.position, after.position) > 0.01) does.add(key === '+' ? 'zooms' : 'pans')
  }
  return [...does].join(', ') || 'nothing'
}

const measures = {
  'The grabbed point after a 200 px pan': (name) => drift(name, 'pan'),
  'The pressed point after a 200 px orbit': (name) => drift(name, 'orbit'),
  async 'Notches to within 0.5 m of the far box'(name) {
    await begin(name, 2)
    return (await call('notchesToReach', 2, 0.5, 3000)) ?? 'not in 3,000'
  },
  'Off after 10 notches in and out; after 30': async (name) =>
    `${await inAndOut(name, 10)}; ${await inAndOut(name, 30)}`,
  'A 2× pinch on a screen; on a trackpad': async (name) => `${await pinch(name, true)}; ${await pinch(name, false)}`,
  '30 against 144 fps, 0.2 s after a flick': flick,
  'Fitting a long box': fit,
  'An outside write to the camera': (name) => call('start', name).then(() => call('writeFromOutside')),
  'By Tab, the arrows, Shift and +': keyboard,
}

const rows = []
for (const [Measure, measure] of Object.entries(measures)) {
  const row = { Measure }
  for (const name of ['OrbitControls', 'camera-controls', 'EnvironmentControls', 'dollygrip'])
    row[name] = await measure(name)
  rows.push(row)
}
await browser.close()
report('Orbiting: among boxes 3, 30 and 150 m away, with the target at 10 m', rows)
