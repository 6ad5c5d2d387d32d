// HTML that lies over the scene, as drei's <Html> does, keeps its own input. Boxes that only hold the canvas or cover
// it, such as an `eventSource` and what is between that and the canvas, let input through.

const controls = 'input,textarea,select,button,a[href],label,summary,[contenteditable],[tabindex],[draggable=true]'

export const isControl = (node: Element) => node.matches(controls)

function covers(node: Element, viewport: Element): boolean {
  if (node.contains(viewport)) return true
  const [box, picture] = [node, viewport].map((each) => each.getBoundingClientRect())
  return box.width >= picture.width - 1 && box.height >= picture.height - 1
}

function showsSomething(node: Element): boolean {
  const { backgroundColor, backgroundImage } = getComputedStyle(node)
  return (
    node.matches('img,svg,video') ||
    [...node.childNodes].some((child) => child.nodeType === child.TEXT_NODE && child.nodeValue!.trim()) ||
    backgroundColor !== 'rgba(0, 0, 0, 0)' ||
    backgroundImage !== 'none'
  )
}

/** A note hangs from a box of no size, which is pinned to a point in the scene. */
const isAnchor = (node: Element) => !node.clientWidth && getComputedStyle(node).position === 'absolute'

/** The HTML over the scene that an event is on, innermost first. It is empty if the event is on the scene itself. */
export function overlayUnder(event: Event, element: Element, viewport = element): Element[] {
  const path = event.composedPath() as Element[]
  const inside = path.slice(0, Math.max(0, path.indexOf(element))).filter((node) => node.localName)
  if (!inside.length || inside[0] === viewport || covers(inside[0], viewport)) return []
  const boxes = inside.filter((node) => !covers(node, viewport))
  return boxes.some((node) => isControl(node) || showsSomething(node) || isAnchor(node)) ? boxes : []
}

/** Whether an event inside `element` is meant for the scene, which shows in `viewport`. */
export const isOnScene = (event: Event, element: Element, viewport?: Element) =>
  !overlayUnder(event, element, viewport).length

/** Adds a box that, positioned absolutely, sits at an element's top left. A canvas shows no children, so it goes beside one. */
export function addOverlay(element: HTMLElement): HTMLElement {
  const overlay = element.ownerDocument.createElement('div')
  if (element.localName === 'canvas') element.before(overlay)
  else element.prepend(overlay)
  return overlay
}
