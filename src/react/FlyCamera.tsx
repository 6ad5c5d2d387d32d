'use client'
import { useImperativeHandle } from 'react'
import type { FlyController } from '../dom/camera/FlyController.js'
import type { ControllerRef } from './useCameraController.js'
import { useFlyControls, type FlyControlsOptions } from './useFlyControls.js'

export interface FlyCameraProps extends FlyControlsOptions {
  ref?: ControllerRef<FlyController>
}

/** Flies or walks an existing camera with keys, mouse, touch or a gamepad. It renders nothing. */
export function FlyCamera({ ref, ...options }: FlyCameraProps): null {
  const controller = useFlyControls(options)
  useImperativeHandle<object, FlyController>(ref, () => controller, [controller])
  return null
}
