'use client'
import { useImperativeHandle } from 'react'
import type { KeyframeController } from '../dom/camera/KeyframeController.js'
import type { ControllerRef } from './useCameraController.js'
import { useKeyframeControls, type KeyframeControlsOptions } from './useKeyframeControls.js'

export interface KeyframeCameraProps extends KeyframeControlsOptions {
  ref?: ControllerRef<KeyframeController>
}

/** Moves an existing camera through keyframes: played, scrubbed or scrolled. It renders nothing. */
export function KeyframeCamera({ ref, ...options }: KeyframeCameraProps): null {
  const controller = useKeyframeControls(options)
  useImperativeHandle<object, KeyframeController>(ref, () => controller, [controller])
  return null
}
