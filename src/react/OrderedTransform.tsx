'use client'
import type { Group } from 'three'
import type { ThreeElements } from '@react-three/fiber'
import { forwardRef } from 'react'
import type { TransformOrderOptions } from '../core/transform/compose.js'
import { useGuarded } from './useGuarded.js'
import { useMergedRef } from './useMergedRef.js'
import { useTransformOrder } from './useTransformOrder.js'

export interface OrderedTransformProps extends TransformOrderOptions, Omit<ThreeElements['group'], 'ref' | 'pivot'> {}

/** A group whose `scale`, `rotation` and `position` act in the order that you name. */
// react-spring's `animated()` gives a ref only to a component that is wrapped in `forwardRef`.
export const OrderedTransform = /* @__PURE__ */ forwardRef<Group, OrderedTransformProps>(function OrderedTransform(
  { order, pivot, steps, ...props },
  ref,
) {
  const ordered = useTransformOrder({ order, pivot, steps })
  return (
    <group
      {...useGuarded(props, ['position', 'rotation', 'quaternion', 'scale'])}
      ref={useMergedRef<Group>(ordered, ref)}
    />
  )
})
