'use client'
import { useImperativeHandle, type Ref } from 'react'
import type { KeyframeController } from '../dom/camera/KeyframeController.js'
import { useKeyframeControls, type KeyframeControlsOptions } from './useKeyframeControls.js'

export interface KeyframeCameraProps extends KeyframeControlsOptions {
  ref?: Ref<KeyframeController>
}

/** Moves an existing camera through keyframes: played, scrubbed or scrolled. It renders nothing. */
export function KeyframeCamera({ ref, ...options }: KeyframeCameraProps): null {
  const controller = useKeyframeControls(options)
  useImperativeHandle(ref, () => controller, [controller])
  return null
}
