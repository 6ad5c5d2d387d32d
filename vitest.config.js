import { readFileSync } from 'node:fs'
import { storybookTest } from '@storybook/addon-vitest/vitest-plugin'
import { playwright } from '@vitest/browser-playwright'
import { transformWithOxc } from 'vite'
import { findChromium } from './scripts/browsers.js'
import { examplesIn } from './scripts/examples.js'
import { commands } from './tests/support/commands.js'
import vite from './vite.config.js'

export const chromium = () => ({
  enabled: true,
  headless: true,
  provider: playwright({ launchOptions: { executablePath: findChromium() }, contextOptions: { hasTouch: true } }),
  instances: [{ browser: 'chromium' }],
  // Any other size scales the test's frame, which shifts raw coordinates.
  viewport: { width: 800, height: 600 },
  screenshotFailures: false,
  commands,
})

// Pages that run side by side would take focus and the pointer lock from each other.
export const inTurn = (groupOrder) => ({
  fileParallelism: false,
  sequence: { groupOrder },
  testTimeout: 60_000,
  expect: { poll: { timeout: 20_000 } },
})

/** Importing `page.md?example` gives the page's first example, and `page.md?example=Shake` the first with that word. */
export const examples = {
  name: 'examples',
  enforce: 'pre',
  load(id) {
    const [, page, word] = id.match(/^(.*\.md)\?.*example=?(\w*)/) ?? []
    const code = page && examplesIn(readFileSync(page, 'utf8')).find((each) => each.includes(word))
    return code && transformWithOxc(code, 'example.tsx')
  },
}

const withRealInput = (name, folder, turn) => ({
  ...vite,
  plugins: [examples],
  test: {
    name,
    include: [`${folder}/*.test.jsx`],
    setupFiles: ['tests/support/setup.js'],
    browser: chromium(),
    ...inTurn(turn),
  },
})

export default {
  ...vite,
  test: {
    onConsoleLog: (log) => !/deprecated|React DevTools|Context Lost/i.test(log),
    projects: [
      { ...vite, test: { name: 'core', include: ['tests/core/*.test.js'], testTimeout: 60_000 } },
      ...['node', 'jsdom'].map((environment) => ({
        ...vite,
        test: { name: environment, environment, include: ['tests/renderer/*.test.jsx'], testTimeout: 60_000 },
      })),
      withRealInput('browser', 'tests/browser', 1),
      withRealInput('driven-stories', 'tests/stories', 2),
      {
        ...vite,
        plugins: [storybookTest({ configDir: '.storybook' })],
        test: { name: 'stories', browser: chromium(), ...inTurn(3) },
      },
    ],
  },
}
