import { cleanup } from '@testing-library/react'
import { afterEach, vi } from 'vitest'
import { releaseAll } from './input.js'

document.body.style.margin = 0

afterEach(async () => {
  if (document.pointerLockElement) document.exitPointerLock()
  await releaseAll()
  cleanup()
  localStorage.clear()
  scrollTo(0, 0)
  vi.restoreAllMocks()
})
