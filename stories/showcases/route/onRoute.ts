import { alongPath } from 'dollygrip/core'
import type { Route } from './Route.js'

/** `alongPath`, but the handle hops over the route's gaps, and a key moves it by a hundredth of the true length. */
export function onRoute(route: Route): ReturnType<typeof alongPath> {
  const onPath = alongPath(route.path)
  return {
    ...onPath,
    drag: (pointer, grab) => route.outOfGap(onPath.drag(pointer, grab) ?? grab.value),
    step(along, key) {
      const count = key.right + key.up
      if (!Number.isFinite(count)) return onPath.step(along, key)
      return route.alongAt(route.metresAt(along) + (count * route.metres) / 100)
    },
    pick(pointer, reach, along) {
      const place = onPath.pick!(pointer, reach, along)
      if (!place) return undefined
      const value = route.outOfGap(place.value)
      const pixels = pointer.view.project(route.path.pointAt(value)).distanceTo(pointer.pixel)
      return pixels <= reach ? { ...place, value, pixels } : undefined
    },
  }
}
