'use client'
import { useImperativeHandle } from 'react'
import type { RailController } from '../dom/camera/RailController.js'
import type { ControllerRef } from './useCameraController.js'
import { useRailControls, type RailControlsOptions } from './useRailControls.js'

export interface RailCameraProps extends RailControlsOptions {
  ref?: ControllerRef<RailController>
}

/** Rides an existing camera along a path at an even speed, while the user looks around. It renders nothing. */
export function RailCamera({ ref, ...options }: RailCameraProps): null {
  const controller = useRailControls(options)
  useImperativeHandle<object, RailController>(ref, () => controller, [controller])
  return null
}
