// All that the kit assumes of fiber's state is here, for when fiber renames it.
import { useFrame, useThree, type RootState } from '@react-three/fiber'
import type { CanvasView } from '../dom/drag/CanvasView.js'
import type { Pausable } from '../dom/drag/options.js'

/** The state, then that of each portal's parent up to the canvas. */
function lineage(state: RootState): RootState[] {
  return state.previousRoot ? [state, ...lineage(state.previousRoot.getState())] : [state]
}

/** A test renderer's canvas is a mock, and an OffscreenCanvas is in no page. Neither can be listened to. */
const inPage = (element: unknown) => ((element as Node | undefined)?.getRootNode ? (element as HTMLElement) : null)

/** Under a bare `createRoot`, fiber connects no events. */
const elementOf = (state: RootState) => inPage(state.events.connected) ?? inPage(state.gl.domElement)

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

/** The scene, and the renderer with its clipping planes. */
export function useSceneAndRenderer(): [scene: RootState['scene'], renderer: RootState['gl']] {
  return [useThree((state) => state.scene), useThree((state) => state.gl)]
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
    // A `<View>` does not hear when the canvas's controls change, so its ancestors are asked too.
    defaultControls: () =>
      lineage(get()).flatMap(({ controls }) => (controls && 'enabled' in controls ? [controls as Pausable] : [])),
  }
}

/** Runs before the app's own `useFrame`s, as drei's controls do, and leaves automatic rendering on. */
export function useEarlyFrame(callback: (state: RootState, delta: number) => void): void {
  useFrame(callback, -1)
}

/** Makes fiber pick at the centre of the view, until the returned function is called. */
export function pickAtCrosshair({ events, setEvents }: RootState): () => void {
  setEvents({ compute: (_, state) => state.raycaster.setFromCamera(state.pointer.set(0, 0), state.camera) })
  return () => setEvents({ compute: events.compute })
}
