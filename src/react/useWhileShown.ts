'use client'
import { useInsertionEffect, useLayoutEffect, useRef } from 'react'

/**
 * A layout effect that lasts until the component unmounts or Suspense hides it. StrictMode's trial unmount does not end
 * it, because that comes after the parents' effects, and would undo what they have begun. Only the first `setUp` runs.
 */
export function useWhileShown(setUp: () => () => void): void {
  const life = useRef({ setUp, mounted: false, shown: false, end: undefined as (() => void) | undefined })

  // StrictMode leaves this kind of effect alone, and React ends it before the layout effects.
  useInsertionEffect(() => {
    const state = life.current
    state.mounted = true
    return () => void (state.mounted = false)
  }, [])

  useLayoutEffect(() => {
    const state = life.current
    const endIfGone = () => {
      if (state.shown) return
      state.end?.()
      state.end = undefined
    }
    state.shown = true
    state.end ??= state.setUp()
    return () => {
      state.shown = false
      if (state.mounted) queueMicrotask(endIfGone)
      else endIfGone()
    }
  }, [])
}
