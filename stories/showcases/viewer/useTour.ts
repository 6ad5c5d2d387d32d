import type { CameraKeyframe, Pose } from 'dollygrip'
import { planTour, type SceneCollider } from 'dollygrip/collide'
import { useRef, useState } from 'react'
import type { SavedView } from './useSaved.js'

/** Seconds at each view. */
const HOLD = 1.5

/** A walk through saved views. While `isOn` with no `keyframes`, the way is still being found. */
export function useTour(collider: SceneCollider, unitsPerMeter: number, onProblem: (message: string) => void) {
  const [tour, setTour] = useState<{ keyframes?: CameraKeyframe[] }>()
  const search = useRef<AbortController>(undefined)

  /** It walks to the first view `from` where the visitor stands. If there is no such way, the camera glides there. */
  async function start(views: SavedView[], from?: Pose) {
    const stops = views.map(({ pose }) => ({ ...pose, hold: HOLD }))
    const { signal } = (search.current = new AbortController())
    const plan = (poses: CameraKeyframe[]) => planTour(collider, poses, { unitsPerMeter, signal })
    setTour({})
    try {
      setTour({ keyframes: await (from ? plan([from, ...stops]).catch(() => plan(stops)) : plan(stops)) })
    } catch {
      if (signal.aborted) return
      setTour(undefined)
      onProblem('The tour cannot reach every view on foot. Is a door shut?')
    }
  }

  function stop() {
    search.current?.abort()
    setTour(undefined)
  }

  return { isOn: !!tour, keyframes: tour?.keyframes, start, stop }
}
