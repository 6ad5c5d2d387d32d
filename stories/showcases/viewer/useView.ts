import { MathUtils, Vector3 } from 'three'
import type { CameraController, PoseInput } from 'dollygrip'
import { useRef, useState } from 'react'
import { EYE_HEIGHT, sample, type Model } from './model.js'
import type { Cut } from './Section.js'
import type { useTour } from './useTour.js'
import type { Mode } from './ViewerCamera.js'

export const sides = ['corner', 'top', 'front', 'back', 'left', 'right'] as const
type Side = (typeof sides)[number]

const CORNER = new Vector3(1, 1.1, 1.6)
const UPSTAIRS: Cut = { axis: 'y', share: 0.72 }
/** Metres above a floor at which a plan is cut. */
const PLAN_HEIGHT = 1.2

/** The mode and the section, and every way to change what shows. */
export function useView(model: Model, unitsPerMeter: number, tour: ReturnType<typeof useTour>) {
  const controls = useRef<CameraController>(null)
  const [mode, setMode] = useState<Mode>('orbit')
  const [cut, setCut] = useState<Cut | undefined>(UPSTAIRS)
  // A camera that a tour has disabled makes only moves that take no time.
  const duration = tour.keyframes && 0

  function enter(next: Mode, nextCut?: Cut) {
    tour.stop()
    setMode(next)
    // A walker would bump into what is cut away.
    setCut(next === 'walk' ? undefined : nextCut)
  }

  function frame({ bounds }: Model, side: Side, seconds = duration) {
    const direction = side === 'corner' ? CORNER : side
    // The padding leaves room for the section's frame.
    void controls.current?.fit(bounds, { direction, padding: 0.1, duration: seconds })
  }

  /** Through the storey that the visitor is on, or else the model's main one. */
  function planCut(): Cut {
    const { min, max } = model.bounds
    const floor = mode === 'walk' ? controls.current!.camera.position.y - EYE_HEIGHT * unitsPerMeter : model.floor
    const share = MathUtils.inverseLerp(min.y, max.y, floor + PLAN_HEIGHT * unitsPerMeter)
    return { axis: 'y', share: MathUtils.clamp(share, 0, 1) }
  }

  function reset(next: Model) {
    enter('orbit', next === sample ? UPSTAIRS : undefined)
    frame(next, 'corner', 0)
  }

  function switchTo(next: Mode) {
    enter(next, next === 'plan' && cut?.axis !== 'y' ? planCut() : cut)
    if (next === 'plan') frame(model, 'top')
  }

  function lookFrom(side: Side) {
    enter(mode === 'plan' && side === 'top' ? 'plan' : 'orbit', cut)
    frame(model, side)
  }

  function show(view: { mode: Mode; pose: PoseInput; cut?: Cut }) {
    enter(view.mode, view.cut)
    void controls.current?.flyTo(view.pose, { duration })
  }

  return { controls, mode, cut, setCut, reset, switchTo, lookFrom, show }
}
