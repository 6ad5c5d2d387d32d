import { fileURLToPath } from 'node:url'
import { chromium } from 'playwright'
import { build } from 'vite'
import { findChromium } from '../scripts/browsers.js'

/** Builds a file of this folder for production, and gives `measure` a way to call its exports, each in a new Chromium page. */
export async function inPage(file, measure) {
  const entry = fileURLToPath(new URL(file, import.meta.url))
  const [{ output }] = await build({
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"production"' },
    build: { write: false, lib: { entry, name: 'suite', formats: ['iife'] } },
  })
  const browser = await chromium.launch({ executablePath: findChromium() })
  try {
    return await measure(async (name, ...args) => {
      const page = await browser.newPage()
      page.on('pageerror', (error) => console.error(error))
      await page.addScriptTag({ content: output[0].code })
      const result = await page.evaluate(`suite.${name}(...${JSON.stringify(args)})`)
      await page.close()
      return result
    })
  } finally {
    await browser.close()
  }
}
