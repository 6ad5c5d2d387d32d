'use client'
import { useThree } from '@react-three/fiber'
import type { FollowingOptions, FollowOptions } from '../core/follow/followOptions.js'
import { FollowController } from '../dom/camera/FollowController.js'
import { useCameraController, type CanvasOptions } from './useCameraController.js'

export interface FollowControlsOptions extends FollowingOptions, CanvasOptions {}

/** Keeps the camera on a subject, and returns its controller, which stays the same for the life of the component. */
export function useFollowControls(options: FollowControlsOptions = {}): FollowController {
  const scene = useThree((state) => state.scene)
  return useCameraController<FollowOptions, FollowController>((camera) => new FollowController(camera, null), {
    ...options,
    scene,
  })
}
