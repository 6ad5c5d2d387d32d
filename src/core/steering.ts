// A drag treats the user's own camera moves apart from all others: through those, the handle stays under the pointer.
// The events that mark them are sent on the camera itself, which is all that a controller and a handle have in common.
import type { Camera, EventDispatcher } from 'three'

const eventsOf = (camera: Camera) => camera as unknown as EventDispatcher<{ steerstart: object; steerend: object }>

/** Makes a write to the camera that comes from input: keys, the wheel, an edge pan, or their easing. */
export function steer(camera: Camera, write: () => void): void {
  eventsOf(camera).dispatchEvent({ type: 'steerstart' })
  write()
  eventsOf(camera).dispatchEvent({ type: 'steerend' })
}

/** Hears of each such write, until the function that it returns is called. */
export function onSteer(camera: Camera, before: () => void, after: () => void): () => void {
  const events = eventsOf(camera)
  events.addEventListener('steerstart', before)
  events.addEventListener('steerend', after)
  return () => {
    events.removeEventListener('steerstart', before)
    events.removeEventListener('steerend', after)
  }
}
