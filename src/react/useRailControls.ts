'use client'
import type { RailOptions, RideOptions } from '../core/rail/railOptions.js'
import { RailController } from '../dom/camera/RailController.js'
import { useCameraController, type CanvasOptions } from './useCameraController.js'
import { usePolyline, type PathOptions } from './usePolyline.js'

export interface RailControlsOptions extends PathOptions, RideOptions, CanvasOptions {}

/** Rides the camera along a path, and returns its controller, which stays the same for the life of the component. */
export function useRailControls(options: RailControlsOptions): RailController {
  const path = usePolyline(options)
  return useCameraController<RailOptions, RailController>(
    (camera) => new RailController(camera, null, { path: null }),
    { ...options, path },
  )
}
