import { FlyCamera, OrbitCamera, orbitPresets, type CameraController } from 'dollygrip'
import type { SceneCollider } from 'dollygrip/collide'
import { useEffect, type RefObject } from 'react'
import type { Model } from './model.js'

export const modes = ['orbit', 'plan', 'fly', 'walk'] as const
export type Mode = (typeof modes)[number]

/** A mode, and a move to make once that mode's camera is in charge. */
export interface Shot {
  mode: Mode
  move?: (controls: CameraController) => unknown
}

interface Props extends Shot {
  controls: RefObject<CameraController | null>
  model: Model
  collider: SceneCollider
  unitsPerMeter: number
}

/** All of the viewer's camera code. Each camera takes over from wherever the last one was. */
export function ViewerCamera({ controls, mode, move, model, collider, unitsPerMeter }: Props) {
  useEffect(() => void move?.(controls.current!), [move, controls])

  if (mode === 'walk')
    return <FlyCamera ref={controls} mode="walk" collider={collider} unitsPerMeter={unitsPerMeter} gamepad />
  if (mode === 'fly') return <FlyCamera ref={controls} speed={model.span / 6} gamepad />

  const preset = mode === 'plan' && orbitPresets.plan
  return (
    <OrbitCamera
      ref={controls}
      pick={model.solid ? collider : undefined}
      focusOnDoubleClick={false}
      gamepad
      {...preset}
    />
  )
}
