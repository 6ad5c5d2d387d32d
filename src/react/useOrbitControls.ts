'use client'
import { useThree } from '@react-three/fiber'
import type { OrbitingOptions, OrbitOptions } from '../core/orbit/orbitOptions.js'
import { OrbitController } from '../dom/camera/OrbitController.js'
import { useCameraController, type CanvasOptions } from './useCameraController.js'

export interface OrbitControlsOptions extends OrbitingOptions, CanvasOptions {}

/** Orbits the camera, and returns its controller, which stays the same for the life of the component. */
export function useOrbitControls(options: OrbitControlsOptions = {}): OrbitController {
  const scene = useThree((state) => state.scene)
  const renderer = useThree((state) => state.gl)
  return useCameraController<OrbitOptions, OrbitController>((camera) => new OrbitController(camera, null), {
    ...options,
    scene,
    renderer,
  })
}
