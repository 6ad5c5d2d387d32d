// These run in Node, and give the tests the browser's real mouse and keyboard.
import { readShared, readSharedText } from './data.js'

export const commands = {
  /** Each action is a device, a method and its arguments, such as `['mouse', 'move', 10, 20]`. */
  async perform({ page }, actions) {
    for (const [device, method, ...values] of actions) await page[device][method](...values)
  },
  emulateMedia: ({ page }, media) => page.emulateMedia(media),
  readShared: (_, name) => readShared(name) ?? null,
  readSharedText: (_, name) => readSharedText(name) ?? null,
}
