'use client'
import { useImperativeHandle } from 'react'
import type { OrbitController } from '../dom/camera/OrbitController.js'
import type { ControllerRef } from './useCameraController.js'
import { useOrbitControls, type OrbitControlsOptions } from './useOrbitControls.js'

export interface OrbitCameraProps extends OrbitControlsOptions {
  ref?: ControllerRef<OrbitController>
}

/** Orbits, pans and zooms an existing camera about what is under the pointer. It renders nothing. */
export function OrbitCamera({ ref, ...options }: OrbitCameraProps): null {
  const controller = useOrbitControls(options)
  useImperativeHandle<object, OrbitController>(ref, () => controller, [controller])
  return null
}
