// Makes sure that the tests have Chromium, or `firefox` or `webkit` if that is named.
import { execSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { findChromium, findOnPath } from './browsers.js'

const run = (command) =>
  execSync(command, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } })
const rootOnDebian =
  process.getuid?.() === 0 &&
  existsSync('/etc/os-release') &&
  /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'))

function installFromDebian(packages) {
  console.log(`Installing Debian's ${packages} with apt-get`)
  run(`apt-get update -qq && apt-get install -y -qq --no-install-recommends ${packages}`)
}

const others = {
  firefox: {
    programs: ['firefox-esr', 'xvfb-run'],
    packages: 'firefox-esr xvfb xauth libgl1-mesa-dri libegl1 libgl1 libpci3',
  },
  webkit: {
    programs: ['WebKitWebDriver', 'xvfb-run', 'dbus-run-session', 'xdotool'],
    packages: 'webkit2gtk-driver xvfb xauth libgl1-mesa-dri libgles2 libegl1 dbus-daemon dbus-x11 xdotool',
  },
}

if (process.argv[2]) {
  const { programs, packages } = others[process.argv[2]]
  const missing = programs.filter((program) => !findOnPath(program))
  if (missing.length && !rootOnDebian) throw new Error(`These tests need ${missing.join(', ')} on the PATH.`)
  if (missing.length) installFromDebian(packages)
} else if (!findChromium()) {
  if (rootOnDebian) installFromDebian('chromium')
  else {
    console.log("Installing Playwright's Chromium. To use a browser of your own, set CHROMIUM_PATH")
    run('npx playwright install chromium')
  }
}
