// Guides go from a handle to whatever draws them by way of the scene's root, which is all that the two have in common.
import type { EventDispatcher, Object3D } from 'three'
import { rootOf } from '../pick/visibility.js'
import type { Guide } from './modifier.js'

export interface GuidesEvent {
  handle: Object3D
  /** They replace the handle's last ones. */
  guides: Guide[]
}

/** Where the guides of the handles in an object's scene are announced. */
export const guideEvents = (object: Object3D) => rootOf(object) as unknown as EventDispatcher<{ guides: GuidesEvent }>

/** Shows a handle's guides, if there are any, until the function that it returns is called. */
export function showGuides(handle: Object3D, guides: Guide[]): (() => void) | undefined {
  if (!guides.length) return undefined
  // The handle may have left the scene by the time they are hidden.
  const events = guideEvents(handle)
  events.dispatchEvent({ type: 'guides', handle, guides })
  return () => events.dispatchEvent({ type: 'guides', handle, guides: [] })
}
