// How the kit finds its elements and its rays in fiber's state, through any portals.
import type { Ray, Vector2 } from 'three'
import { useThree, type RootState } from '@react-three/fiber'
import type { CanvasView } from '../dom/CanvasView.js'
import type { Pausable } from '../dom/drag/options.js'

/** The state, then that of each portal's parent up to the canvas. */
function lineage(state: RootState): RootState[] {
  return state.previousRoot ? [state, ...lineage(state.previousRoot.getState())] : [state]
}

/** A test renderer's canvas is a mock, and an OffscreenCanvas is in no page. Neither can be listened to. */
const inPage = (element: unknown) => ((element as Node | undefined)?.getRootNode ? (element as HTMLElement) : null)

/** A portal that mounts with the canvas never hears that events were connected. Under a bare `createRoot`, none are. */
function elementOf(state: RootState): HTMLElement | null {
  const connected = lineage(state).map(({ events }) => inPage(events.connected))
  return connected.find(Boolean) ?? inPage(state.gl.domElement)
}

/** A `<View>` tracks an element of its own. Elsewhere the picture fills the canvas, whatever takes the events. */
function viewportOf(state: RootState): HTMLElement | null {
  const element = elementOf(state)
  const canvas = inPage(state.gl.domElement)
  return element === elementOf(lineage(state).at(-1)!) || element?.contains(canvas) ? canvas : element
}

/** The element that takes the events, and the one that shows the picture. Both are null where there is no page. */
export const elementsOf = (state: RootState) => [elementOf(state), viewportOf(state)] as const

/** The same, and it renders again when they change. */
export function useElements(): [element: HTMLElement | null, viewport: HTMLElement | null] {
  return [useThree(elementOf), useThree(viewportOf)]
}

/** Has each portal, from the canvas inwards, aim its raycaster as it would for a hit. */
function pickingRay(state: RootState, event: PointerEvent): Ray | null {
  for (const each of lineage(state).toReversed()) {
    // This is how fiber tells whether a `compute` has found a ray.
    each.raycaster.camera = null as never
    each.events.compute?.(event, each, each.previousRoot?.getState())
  }
  return state.raycaster.camera ? state.raycaster.ray : null
}

/**
 * The ray that fiber picks with at a client pixel. A drag's own events may have any target, or there may be none, so one
 * that only the kit hears is sent to the viewport. The browser works out its `offsetX`, through any CSS transform.
 */
function rayAt(state: RootState, viewport: HTMLElement, { x, y }: Vector2): Ray | null | undefined {
  if (!state.events.compute) return undefined
  let ray: Ray | null | undefined
  const view = viewport.ownerDocument.defaultView
  const aim = (event: Event) => (ray = pickingRay(state, event as PointerEvent))
  viewport.addEventListener('dollygrip', aim)
  viewport.dispatchEvent(new PointerEvent('dollygrip', { clientX: x, clientY: y, view }))
  viewport.removeEventListener('dollygrip', aim)
  return ray
}

/** What a handle needs of fiber's state. */
export function canvasViewOf(get: () => RootState, element: HTMLElement, viewport: HTMLElement): CanvasView {
  const rootElement = elementOf(lineage(get()).at(-1)!)
  return {
    camera: () => get().camera,
    element,
    viewport,
    eventSource: rootElement?.contains(element) ? rootElement : element,
    renderer: get().gl,
    rayAt: (client) => rayAt(get(), viewport, client),
    // A `<View>` does not hear when the canvas's controls change, so its ancestors are asked too.
    defaultControls: () =>
      lineage(get()).flatMap(({ controls }) => (controls && 'enabled' in controls ? [controls as Pausable] : [])),
  }
}

/** Makes fiber pick at the centre of the view, until the returned function is called. */
export function pickAtCrosshair({ events, setEvents }: RootState): () => void {
  setEvents({ compute: (_, state) => state.raycaster.setFromCamera(state.pointer.set(0, 0), state.camera) })
  return () => setEvents({ compute: events.compute })
}
