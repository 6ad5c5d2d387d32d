'use client'
import type { Camera } from 'three'
import { useFrame, useThree } from '@react-three/fiber'
import { useEffect, useLayoutEffect, useMemo, useRef, useState, type Ref, type RefObject } from 'react'
import type { CameraController } from '../dom/camera/CameraController.js'
import { pickAtCrosshair, useElements } from './fiber.js'
import { useWhileShown } from './useWhileShown.js'

/** A ref to a camera's own kind of controller, or one that serves for any of them. */
export type ControllerRef<Controller> = Ref<Controller> | RefObject<CameraController | null>

/** How a camera hook joins the canvas, as in drei's controls. */
export interface CanvasOptions {
  /**
   * The camera to drive.
   * @default state.camera
   */
  camera?: Camera
  /**
   * The element that takes the input.
   * @default state.events.connected
   */
  domElement?: HTMLElement | null
  /**
   * Publishes the controller as `state.controls`.
   * @default false
   */
  makeDefault?: boolean
  /**
   * Calls `state.performance.regress()` while the camera moves.
   * @default false
   */
  regress?: boolean
}

/** Connects one controller, for the life of the component, to fiber's camera, element and frames. */
export function useCameraController<Options extends object, Controller extends CameraController<Options>>(
  create: (camera: Camera) => Controller,
  options: Options & CanvasOptions,
): Controller {
  const { domElement, makeDefault, regress } = options
  const get = useThree((state) => state.get)
  const camera = useThree((state) => options.camera ?? state.camera)
  const [connected, viewport] = useElements()
  const element = domElement ?? connected

  const [controller] = useState(() => {
    // React may throw a render away, so the controller does not run until an effect attaches it.
    const created = create(camera)
    created.dispose()
    return created
  })
  const update = useMemo(() => controller.takeFrames(), [controller])
  const wasMoving = useRef(false)

  useWhileShown(() => {
    const wake = () => get().invalidate()
    let pickAtCursor: (() => void) | undefined
    const followLock = ({ locked }: { locked: boolean }) => {
      pickAtCursor?.()
      pickAtCursor = locked ? pickAtCrosshair(get()) : undefined
    }
    const followCamera = ({ previous }: { previous: Camera }) => {
      const { camera: current, set } = get()
      if (current === previous) set({ camera: controller.camera as typeof current })
    }
    controller.addEventListener('camerachange', followCamera)
    controller.addEventListener('wake', wake)
    controller.addEventListener('lockchange', followLock)
    wake()
    return () => {
      controller.dispose()
      controller.removeEventListener('camerachange', followCamera)
      controller.removeEventListener('wake', wake)
      controller.removeEventListener('lockchange', followLock)
    }
  })

  useLayoutEffect(() => controller.setOptions(options))
  useLayoutEffect(() => controller.attach(camera, element, viewport), [controller, camera, element, viewport])

  useEffect(() => {
    if (!makeDefault) return undefined
    const { controls: old, set } = get()
    set({ controls: controller })
    return () => {
      if (get().controls === controller) set({ controls: old })
    }
  }, [controller, makeDefault, get])

  // Before the app's own `useFrame`s, as drei's controls are. A negative priority leaves automatic rendering on.
  useFrame((state, delta) => {
    // On demand, the first delta after a rest is the whole idle time.
    wasMoving.current = update(state.frameloop === 'demand' && !wasMoving.current ? 0 : delta)
    if (!wasMoving.current) return
    state.invalidate()
    if (regress) state.performance.regress()
  }, -1)

  return controller
}
