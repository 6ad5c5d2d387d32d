// The tests of WebXR, on an emulated headset, and of WebGPU, on Chromium's software adapter.
import { playwright } from '@vitest/browser-playwright'
import { findChromium } from './scripts/browsers.js'
import vite from './vite.config.js'
import base, { chromium, examples, inTurn } from './vitest.config.js'

const webgpu = [
  '--enable-unsafe-webgpu',
  '--enable-features=Vulkan',
  '--use-vulkan=swiftshader',
  '--use-webgpu-adapter=swiftshader',
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
]

export default {
  ...vite,
  optimizeDeps: { ...vite.optimizeDeps, include: [...vite.optimizeDeps.include, '@react-three/xr', 'iwer'] },
  plugins: [examples],
  test: {
    onConsoleLog: (log) => base.test.onConsoleLog(log) && !/Nominal frame rate|PCFSoftShadowMap/.test(log),
    include: ['tests/platforms/*.test.jsx'],
    setupFiles: ['tests/support/setup.js'],
    browser: {
      ...chromium(),
      provider: playwright({ launchOptions: { executablePath: findChromium(), args: webgpu } }),
    },
    ...inTurn(0),
  },
}
