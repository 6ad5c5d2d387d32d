// Which camera, if any, a key is meant for.
import { marked, ownerOf } from '../ElementOwner.js'
import { isOnScene } from '../overlays.js'
import { Scope } from '../Scope.js'
import type { DeviceHost } from './device.js'

const roles = (names: string) => names.replaceAll(/\w+/g, '[role=$&]')
const arrowWidgets = `[type=range],[type=radio],audio,video,${/* @__PURE__ */ roles('slider,radio,tab,separator,scrollbar')}`
const pressWidgets = `button,summary,a[href],input,audio,video,${/* @__PURE__ */ roles('button,checkbox,switch,radio,tab,link')}`
const textFields = `textarea,select,input:not([type=range],[type=radio],[type=checkbox],[type=button],[type=submit],[type=reset],[type=color],[type=file],[type=image])`
/** These take letters too, to find an item by name. */
const textRoles = /* @__PURE__ */ roles('textbox,searchbox,combobox,spinbutton,listbox,menu,menubar,tree,grid')

/** The element that an event began on, inside any open shadow root. */
export const originOf = (event: Event) => event.composedPath()[0] as HTMLElement

export const isLocked = (element: Element) => (element.getRootNode() as Document).pointerLockElement === element

/** What has focus, though it is neither focusable nor a scroller, holds a closed shadow root. There may be a field in that. */
const hidesFocus = (element: HTMLElement) =>
  element.tabIndex < 0 &&
  element.matches(':focus:not(body,html,dialog,[tabindex])') &&
  getComputedStyle(element).overflow === 'visible'

function takesText(element: HTMLElement): boolean {
  return (
    element.isContentEditable ||
    hidesFocus(element) ||
    !!element.matches?.(textFields) ||
    !!element.closest?.(textRoles)
  )
}

function usesKey(element: HTMLElement, code: string): boolean {
  if (takesText(element)) return true
  if (/^(Arrow|Page|Home|End)/.test(code)) return element.matches(arrowWidgets) || !!element.closest('[role=toolbar]')
  return /^(Space|Enter)/.test(code) && element.matches(pressWidgets)
}

/** Whether focus going to `focused` ends the keys that are held on a camera's `element`. */
export function takesKeysFrom(element: HTMLElement, focused: HTMLElement): boolean {
  return takesText(focused) || (focused !== element && !!focused.matches?.(marked('camera')))
}

/** Keys go to the focused canvas; otherwise to the one under the pointer, unless what has focus uses them. */
export function isKeyFor(host: DeviceHost, event: KeyboardEvent): boolean {
  const { element, viewport } = host
  const focused = originOf(event)
  // The browser moves a press's focus on to any focusable box between the element and its canvas.
  const holdsCanvas = element.contains(focused) && focused.contains(viewport)
  if (focused === element || holdsCanvas || isLocked(element)) return !takesText(focused)
  if (focused.matches && (focused.matches(marked('camera')) || usesKey(focused, event.code))) return false
  return !host.bindings().needsFocus && isUnderPointer(element)
}

/** Whether the user has just pressed a button, which has no more use for the keys. Safari leaves focus on the body. */
export function followsButton({ activeElement }: Document): boolean {
  const isButton = !!activeElement?.matches('body,button:not([role]),[role=button]')
  return isButton && (navigator.userActivation?.isActive ?? false)
}

/** Of nested cameras' elements, only the innermost is. */
export function isUnderPointer(element: HTMLElement): boolean {
  // On a page with no doctype, a bare `:hover` matches only links.
  const hovered = `${marked('camera')}:hover`
  return element.matches(hovered) && !element.querySelector(hovered)
}

/** Puts an element in the Tab order, and has a press focus it. */
export function makeFocusable(element: HTMLElement, scope: Scope): void {
  const owner = ownerOf(element, scope)
  const pressed = new Scope()
  owner.mark('camera', scope)
  scope.add(() => pressed.close())
  if (!element.hasAttribute('tabindex')) {
    element.tabIndex = 0
    scope.add(() => element.removeAttribute('tabindex'))
  }
  scope.on(element, 'blur', () => pressed.close())
  scope.on(element, 'pointerdown', (event) => {
    if (!isOnScene(event, element)) return
    element.focus({ preventScroll: true })
    // Browsers would draw the focus ring at the first W. It is for those who arrive by Tab.
    pressed.close()
    owner.mark('pressed', pressed)
  })
}
