import { Vector3 } from 'three'
import { useFrame } from '@react-three/fiber'
import type { Triple } from 'dollygrip'
import { useState } from 'react'
import { WALL } from './fittings.js'
import { inwardOf, wallsOf } from './outline.js'

export const views = ['3D', 'Plan', 'Walk'] as const
export type View = (typeof views)[number]

/** The height to draw each wall at. Those that would hide the room are low: in 3D the near ones, and in a plan all. */
export function useCutAway(outline: Triple[], view: View): number[] {
  const [isNear, setIsNear] = useState<boolean[]>([])
  useFrame(({ camera }) => {
    const gaze = camera.getWorldDirection(new Vector3())
    const now = wallsOf(outline).map((wall) => inwardOf(wall).dot(gaze) > 0.01)
    if (now.some((each, i) => each !== isNear[i])) setIsNear(now)
  })
  return outline.map((_, i) => (view === 'Walk' || (view === '3D' && !isNear[i]) ? WALL.height : 0.12))
}
