'use client'
import { useImperativeHandle } from 'react'
import type { FollowController } from '../dom/camera/FollowController.js'
import type { ControllerRef } from './useCameraController.js'
import { useFollowControls, type FollowControlsOptions } from './useFollowControls.js'

export interface FollowCameraProps extends FollowControlsOptions {
  ref?: ControllerRef<FollowController>
}

/** Keeps an existing camera on an object that moves. It renders nothing. */
export function FollowCamera({ ref, ...options }: FollowCameraProps): null {
  const controller = useFollowControls(options)
  useImperativeHandle<object, FollowController>(ref, () => controller, [controller])
  return null
}
