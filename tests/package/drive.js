// Drives the docs' examples in Chromium, with a real mouse and keys.
import assert from 'node:assert/strict'
import { chromium } from 'playwright'
import { findChromium } from '../../scripts/browsers.js'

async function visit(url, drive) {
  const browser = await chromium.launch({ executablePath: findChromium() })
  const errors = []
  try {
    const page = await browser.newPage({ viewport: { width: 800, height: 600 } })
    page.on('pageerror', (error) => errors.push(error))
    await page.goto(url)
    await drive(page)
  } catch (error) {
    errors.push(error)
  }
  await browser.close()
  if (errors.length) throw errors[0]
}

/** Orbits the README's model, walks to a click on its floor, and orbits again. The page puts fiber's roots in `window.roots`. */
export const driveViewerExample = (url) =>
  visit(url, async (page) => {
    const press = (name) => page.getByRole('button', { name }).click()
    await page.waitForFunction(() => (window.camera = [...(window.roots?.values() ?? [])][0]?.store.getState().camera))
    await page.waitForFunction(() => window.camera.position.length() > 12)
    await page.mouse.move(400, 300)
    await page.mouse.down()
    await page.mouse.move(560, 300, { steps: 4 })
    await page.mouse.up()
    await page.waitForFunction(() => window.camera.rotation.y < -0.3)

    await press('Walk')
    await page.waitForFunction(() => Math.abs(window.camera.position.y - 1.6) < 1e-3)
    // The canvas is 540 px tall and its field of view is 75°, so the floor 3 m ahead shows this far below its middle.
    const { x, z } = await page.evaluate(() => ({ ...window.camera.position }))
    const below = (270 * 1.6) / 3 / Math.tan((37.5 * Math.PI) / 180)
    await page.mouse.click(400, 270 + below)
    await page.waitForFunction(
      ([x, z]) => Math.abs(Math.hypot(window.camera.position.x - x, window.camera.position.z - z) - 3) < 0.05,
      [x, z],
    )

    await press('Orbit')
    await page.waitForFunction(() => window.camera.position.length() > 12)
  })

/** Drags the README's box to the corner, then flies so that it can no longer be grabbed there. */
export const driveDraggingExample = (url) =>
  visit(url, async (page) => {
    const slider = page.getByRole('slider')
    await slider.waitFor({ state: 'attached' })
    const { x, y, width, height } = await page.locator('canvas').boundingBox()
    const hover = async (dx, dy, cursor) => {
      for (let i = 0; i < 200; i++) {
        await page.mouse.move(x + width / 2 + dx + (i % 2), y + height / 2 + dy)
        if ((await page.locator('canvas').evaluate((canvas) => getComputedStyle(canvas).cursor)) === cursor) return
        await page.waitForTimeout(50)
      }
      throw new Error(`The cursor never became "${cursor}"`)
    }
    await hover(0, 0, 'grab')
    await page.mouse.down()
    await hover(250, -250, 'grabbing')
    await page.mouse.up()
    assert.equal(parseFloat(await slider.getAttribute('aria-valuetext')), 4, 'The box should be at the end of its path')
    await hover(156, -156, 'grab')
    await page.keyboard.down('w')
    await hover(156, -156, 'auto')
  })

/** Lands on the museum's floor, walks into its wall, and looks aside. The page puts fiber's state in `window.fiber`. */
export const driveWalkingExample = (url) =>
  visit(url, async (page) => {
    const position = () => page.evaluate(() => window.fiber.camera.position.toArray())
    await page.waitForFunction(() => window.fiber?.scene.getObjectByName('Wall'))
    await page.waitForFunction(() => Math.abs(window.fiber.camera.position.y - 1.6) < 0.05)
    await page.mouse.click(400, 300)
    await page.keyboard.down('w')
    await page.waitForFunction(() => window.fiber.camera.position.z < 0.4)
    const frame = await page.evaluate(() => window.fiber.gl.info.render.frame)
    await page.waitForFunction((until) => window.fiber.gl.info.render.frame > until, frame + 40)
    await page.keyboard.up('w')
    const [, y, z] = await position()
    assert(z > 0.2 && Math.abs(y - 1.6) < 0.05, `The walker should stand at the wall, but is at y = ${y}, z = ${z}`)
    await page.mouse.down()
    await page.mouse.move(600, 300, { steps: 4 })
    await page.mouse.up()
    await page.waitForFunction(() => Math.abs(window.fiber.camera.quaternion.y) > 0.1)
  })
