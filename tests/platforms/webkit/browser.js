// WebKitGTK, opened through WebDriver. That driver never lets go of the right button and cannot move a locked pointer,
// so all input comes from xdotool.
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { findMiniBrowser } from '../../../scripts/browsers.js'

/** Tries until the function no longer throws, for up to a minute. */
export async function eventually(attempt) {
  for (const deadline = Date.now() + 60_000; ; await sleep(30)) {
    try {
      return await attempt()
    } catch (error) {
      if (Date.now() > deadline) throw error
    }
  }
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return port
}

export const xdotool = (...words) => execFileSync('xdotool', words.map(String))

export async function openWebKit() {
  const port = await freePort()
  const env = { ...process.env, LIBGL_ALWAYS_SOFTWARE: '1' }
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], { env, stdio: 'ignore' })
  process.on('exit', () => driver.kill())

  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) })
    const { value } = await response.json()
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`)
    return value
  }

  await eventually(() => send('GET', '/status'))
  const alwaysMatch = { 'webkitgtk:browserOptions': { binary: findMiniBrowser(), args: ['--automation'] } }
  const session = `/session/${(await send('POST', '/session', { capabilities: { alwaysMatch } })).sessionId}`
  return {
    visit: (url) => send('POST', `${session}/url`, { url }),
    evaluate: (expression) => send('POST', `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    async close() {
      await send('DELETE', session)
      driver.kill()
    },
  }
}
