import { FlyCamera, OrbitCamera, orbitPresets, type CameraController, type Vec } from 'dollygrip'
import type { SceneCollider } from 'dollygrip/collide'
import { useEffect, type RefObject } from 'react'
import type { Model } from './model.js'

export const modes = ['orbit', 'plan', 'fly', 'walk'] as const
export type Mode = (typeof modes)[number]

interface Props {
  mode: Mode
  /** Where a double-click has asked to stand. */
  spot?: Vec
  controls: RefObject<CameraController | null>
  model: Model
  collider: SceneCollider
  unitsPerMeter: number
}

/** All of the viewer's camera code. Each camera takes over from wherever the last one was. */
export function ViewerCamera({ controls, mode, spot, model, collider, unitsPerMeter }: Props) {
  // Only a fly camera can find where to stand, so this waits until one is mounted.
  useEffect(() => {
    if (spot) void controls.current?.teleport(spot, { duration: 0.8 })
  }, [spot, controls])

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
