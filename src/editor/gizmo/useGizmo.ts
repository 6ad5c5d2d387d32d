'use client'
import { Group } from 'three'
import { useFrame, useThree } from '@react-three/fiber'
import { useCallback, useEffect, useLayoutEffect, useState, useSyncExternalStore } from 'react'
import { Gizmo } from '../../core/gizmo/Gizmo.js'
import type { GizmoSettings } from '../../core/gizmo/options.js'
import type { ItemGroup } from '../../core/group/ItemGroup.js'

function create() {
  // The root's world matrix stays the identity, so the grip works in the world and no parent can deform it.
  const root = Object.assign(new Group(), { name: 'gizmo', matrixWorldAutoUpdate: false })
  root.userData.dollygrip = 'widget'
  return { root, gizmo: new Gizmo(() => root.parent) }
}

/** Keeps a gizmo in step with its options and what it acts on. `root` is for the scene, and holds the grip. */
export function useGizmo(settings: GizmoSettings, group?: ItemGroup) {
  const invalidate = useThree((state) => state.invalidate)
  const [{ gizmo, root }] = useState(create)
  useLayoutEffect(() => gizmo.setOptions(settings, group))

  // Objects can come and go with no render of the gizmo. A ref to one that comes later in the tree is set by now.
  useFrame(() => gizmo.follow())
  useEffect(() => {
    gizmo.follow()
    invalidate()
  })

  const subscribe = useCallback(
    (onChange: () => void) => {
      const sources = [gizmo, group]
      function listener() {
        onChange()
        invalidate()
      }
      for (const source of sources) source?.addEventListener('change', listener)
      return () => sources.forEach((source) => source?.removeEventListener('change', listener))
    },
    [gizmo, group, invalidate],
  )
  const isAttached = useSyncExternalStore(subscribe, () => gizmo.isAttached)
  return { gizmo, root, isAttached }
}
