// The README's example, and the key, mouse and wheel basics, in WebKit. This runs under xvfb-run.
import assert from 'node:assert/strict'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { after, afterEach, test } from 'node:test'
import { build, preview } from 'vite'
import vite from '../../vite.config.js'
import { examples } from '../../vitest.config.js'
import { eventually, openWebKit, xdotool } from './webkit/browser.js'

const outDir = mkdtempSync(join(tmpdir(), 'dollygrip-'))
const config = { ...vite, root: 'tests/platforms/webkit', configFile: false, logLevel: 'error', build: { outDir } }
await build({ ...config, plugins: [examples] })
const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } })
const browser = await openWebKit()
const report = () => browser.evaluate('report()')

/** Waits for a report that passes a test, and returns it. */
const until = (holds) =>
  eventually(async () => {
    const now = await report()
    assert(holds(now), `Expected ${holds}, but have ${JSON.stringify(now)}`)
    return now
  })

async function frames(count) {
  const { frame } = await report()
  return until((now) => now.frame >= frame + count)
}

const isNear = (a, b, tolerance = 0.03) => Math.abs(a - b) <= tolerance

/** From the page's pixels to the screen's. */
let corner

async function open(look = '') {
  await browser.visit(`${server.resolvedUrls.local[0]}?${look}`)
  await until(({ frame }) => frame > 2)
  xdotool('mousemove', 290, 290, 'mousemove', 300, 300)
  await until(({ pointer }) => pointer)
  const page = await frames(3)
  corner = page.pointer.map((part) => 300 - part)
  return page
}

async function moveTo(x, y) {
  xdotool('mousemove', Math.round(x + corner[0]), Math.round(y + corner[1]))
  await until(({ pointer }) => isNear(pointer[0], x, 1) && isNear(pointer[1], y, 1))
}

async function drag(from, points, button = 1) {
  await moveTo(...from)
  xdotool('mousedown', button)
  for (const point of points) await moveTo(...point)
  xdotool('mouseup', button)
}

afterEach(async () => assert.deepEqual((await report()).errors, []))
after(async () => {
  await browser.close()
  await server.close()
  rmSync(outDir, { recursive: true })
})

void test("the README's box is dragged round its corner, and then moves by key", async () => {
  const { centre, unit } = await open()
  const at = (x, y) => [centre[0] + x * unit, centre[1] - y * unit]
  await drag(centre, [at(1, 0), at(2, 0), at(2, 1)])
  await until(({ value, facing }) => isNear(value, 3) && facing[0] === 0)
  xdotool('key', 'End')
  await until(({ value }) => value === 4)
})

void test("the README's camera looks and flies, but not while a field has the keys", async () => {
  await open()
  await drag(
    [100, 200],
    [
      [150, 200],
      [200, 200],
    ],
  )
  await until(({ facing }) => isNear(Math.abs(facing[0]), Math.sin(0.26)))
  await drag([50, 15], [])
  xdotool('type', 'wasd')
  await until(({ note }) => note === 'wasd')
  assert.deepEqual((await frames(5)).position, [0, 0, 5])

  await drag([100, 200], [])
  xdotool('keydown', 'w')
  await until(({ position }) => position[2] < 4.5)
  xdotool('keyup', 'w')
  await eventually(async () => assert.deepEqual((await frames(1)).position, (await frames(5)).position))
})

void test('the wheel sets the speed while the right button is down, and otherwise scrolls the page', async () => {
  await open('right-drag')
  await moveTo(100, 200)
  xdotool('mousedown', 3)
  await moveTo(200, 200)
  xdotool('click', 4)
  await until(({ speed, facing }) => speed > 2.5 && Math.abs(facing[0]) > 0.2)
  xdotool('mouseup', 3)
  await frames(3)
  xdotool('click', 5)
  await until(({ scrollY }) => scrollY > 0)
})

void test('under a pointer lock, a handle at the crosshair is dragged, and then the mouse looks', async () => {
  await open('lock')
  await drag([100, 200], [])
  await until(({ locked }) => locked)
  await frames(5)
  xdotool('mousedown', 1)
  for (const least of [0.1, 0.3, 0.5]) {
    xdotool('mousemove_relative', 25, 0)
    await until(({ value, committed }) => value > least && !committed)
  }
  xdotool('mouseup', 1)
  await until(({ committed }) => committed > 0.5)
  xdotool('mousemove_relative', 40, 0)
  await until(({ facing }) => facing[0] > 0.02)
})
