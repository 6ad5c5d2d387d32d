'use client'
import type { Mesh, Object3D } from 'three'
import { useLayoutEffect, useState } from 'react'
import { deref, type MaybeRef } from '../core/ref.js'
import { checkArguments, createCollider, type ColliderOptions, type SceneCollider } from './createCollider.js'

/** A collider for an object, or a ref to one, that lasts as long as the component. The object may arrive later. */
export function useCollider(
  root: MaybeRef<Object3D> | null | undefined,
  { filter }: ColliderOptions = {},
): SceneCollider {
  checkArguments(root, filter)
  const [{ latest, collider }] = useState(() => {
    const latest: { root?: typeof root; filter?: typeof filter } = {}
    const ref = {
      get current() {
        return deref(latest.root)
      },
    }
    return { latest, collider: createCollider(ref, { filter: (mesh: Mesh) => latest.filter?.(mesh) ?? true }) }
  })

  // This runs before `root` is stored, so no tree is built until a camera asks, by when the model is in place.
  useLayoutEffect(() => {
    collider.refresh()
    return () => {
      latest.root = undefined
      collider.dispose()
    }
  }, [latest, collider])

  useLayoutEffect(() => void Object.assign(latest, { root, filter }))

  return collider
}
