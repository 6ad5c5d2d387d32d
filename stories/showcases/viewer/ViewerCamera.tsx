import { FlyCamera, OrbitCamera, orbitPresets, type CameraController } from 'dollygrip'
import type { SceneCollider } from 'dollygrip/collide'
import type { RefObject } from 'react'
import type { Model } from './model.js'

export const modes = ['orbit', 'plan', 'fly', 'walk'] as const
export type Mode = (typeof modes)[number]

interface Props {
  mode: Mode
  enabled: boolean
  controls: RefObject<CameraController | null>
  model: Model
  collider: SceneCollider
  unitsPerMeter: number
}

/** The camera of a mode. Each takes over from wherever the last one was. */
export function ViewerCamera({ mode, enabled, controls, model, collider, unitsPerMeter }: Props) {
  const common = { ref: controls, enabled, gamepad: true }
  if (mode === 'walk')
    return <FlyCamera {...common} mode="walk" collider={collider} unitsPerMeter={unitsPerMeter} clickToMove />
  if (mode === 'fly') return <FlyCamera {...common} speed={model.span / 6} />
  return <OrbitCamera {...common} focusOnDoubleClick={false} {...(mode === 'plan' && orbitPresets.plan)} />
}
