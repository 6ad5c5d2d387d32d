'use client'
import type { Object3D } from 'three'
import { useThree } from '@react-three/fiber'
import { useLayoutEffect, useState } from 'react'
import type { TransformOrderOptions } from '../core/transform/compose.js'
import { Ordering } from '../core/transform/Ordering.js'
import { useGuarded } from './useGuarded.js'

/** Returns a callback ref that makes any object build its matrix in the given order. Unmounting undoes it. */
export function useTransformOrder(options: TransformOrderOptions = {}): (object: Object3D | null) => void {
  const good = useGuarded(options, ['pivot', 'steps'])
  const invalidate = useThree((state) => state.invalidate)
  const [own] = useState(() => {
    const state = {
      options: undefined as TransformOrderOptions | undefined,
      ordering: undefined as Ordering | undefined,
      ref: (object: Object3D | null) => {
        state.ordering?.dispose()
        state.ordering = object ? Ordering.of(object) : undefined
        if (state.options) state.ordering?.set(state.options)
      },
    }
    return state
  })

  useLayoutEffect(() => {
    if (own.ordering?.set(good)) invalidate()
    own.options = good
  })

  return own.ref
}
