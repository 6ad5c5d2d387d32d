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

/** Drags the README's box to the corner, then flies so that it can no longer be grabbed there. */
export const driveFirstExample = (url) =>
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
    if ((await slider.inputValue()) !== '4') throw new Error('The box did not reach the end of its path')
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
