'use client'
import { useThree } from '@react-three/fiber'
import type { FlyOptions } from '../core/fly/flyOptions.js'
import { FlyController } from '../dom/camera/FlyController.js'
import { useCameraController, type CanvasOptions } from './useCameraController.js'

export interface FlyControlsOptions extends Omit<FlyOptions, 'scene' | 'renderer'>, CanvasOptions {}

/** Flies or walks the camera, and returns its controller, which stays the same for the life of the component. */
export function useFlyControls(options: FlyControlsOptions = {}): FlyController {
  const scene = useThree((state) => state.scene)
  const renderer = useThree((state) => state.gl)
  const all = { ...options, scene, renderer }
  const controller = useCameraController<FlyOptions, FlyController>((camera) => new FlyController(camera, null), all)
  // This is done while rendering, because by the time of any effect the scene has changed.
  controller.expectOptions(all)
  return controller
}
