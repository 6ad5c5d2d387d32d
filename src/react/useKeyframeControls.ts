'use client'
import type { KeyframeOptions } from '../core/keyframes/keyframeOptions.js'
import { KeyframeController } from '../dom/camera/KeyframeController.js'
import { useCameraController, type CanvasOptions } from './useCameraController.js'

export interface KeyframeControlsOptions extends KeyframeOptions, CanvasOptions {}

/** Moves the camera through keyframes, and returns its controller, which stays the same for the life of the component. */
export function useKeyframeControls(options: KeyframeControlsOptions): KeyframeController {
  return useCameraController<KeyframeOptions, KeyframeController>(
    (camera) => new KeyframeController(camera, null, { keyframes: [] }),
    options,
  )
}
