'use client'
import { Group } from 'three'
import { useFrame, useThree } from '@react-three/fiber'
import { useEffect, useLayoutEffect, useState } from 'react'
import { Gizmo } from '../../core/gizmo/Gizmo.js'
import type { GizmoSettings } from '../../core/gizmo/options.js'
import type { ItemGroup } from '../../core/group/ItemGroup.js'

/** The root's world matrix stays the identity, so the grip works in the world and no parent can deform it. */
const ROOT = { name: 'gizmo', matrixWorldAutoUpdate: false, userData: { dollygrip: 'widget' } }

/** Keeps a gizmo in step with its options and what it acts on. `root` is for the scene, and holds the grip. */
export function useGizmo(settings: GizmoSettings, group?: ItemGroup) {
  const get = useThree((state) => state.get)
  const [root] = useState(() => Object.assign(new Group(), ROOT))
  const [gizmo] = useState(() => new Gizmo({ home: () => root.parent, redraw: () => get().invalidate() }))
  const [isAttached, setAttached] = useState(false)
  useLayoutEffect(() => gizmo.setOptions(settings, group))

  // Objects can come and go with no render of the gizmo. A ref to one that comes later in the tree is set by now.
  useFrame(() => setAttached(gizmo.follow()))
  useEffect(() => {
    function follow() {
      setAttached(gizmo.follow())
      get().invalidate()
    }
    follow()
    group?.addEventListener('change', follow)
    return () => group?.removeEventListener('change', follow)
  })
  return { gizmo, root, isAttached }
}
