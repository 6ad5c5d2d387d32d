import { existsSync, readdirSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from 'playwright'

export function findOnPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter)
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync)
}

/** The Chromium to test in, or undefined if the machine has none yet. */
export function findChromium() {
  return (
    process.env.CHROMIUM_PATH ||
    findOnPath('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable') ||
    [chromium.executablePath()].find(existsSync)
  )
}

/** The browser that comes with Debian's WebKitGTK. Its folder is named for the processor. */
export function findMiniBrowser() {
  const folders = existsSync('/usr/lib') ? readdirSync('/usr/lib') : []
  return folders.map((folder) => `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`).find(existsSync)
}
