import type { Press } from './Press.js'
import { Scope } from './Scope.js'
import { share } from './share.js'

// The kit styles elements through one attribute and a style sheet. Inline styles would fight with OrbitControls and
// CameraControls, which overwrite and reset `touch-action` as they come and go.
const rules = {
  camera: ':focus-visible{outline-offset:-3px}',
  pressed: ':focus{outline:none}',
  touch: '{touch-action:none!important}',
  sideways: '{touch-action:pan-y pinch-zoom!important}',
  scrolls: '{touch-action:pan-y!important}',
  grab: '{cursor:grab!important;touch-action:none!important}',
  grabbing: '{cursor:grabbing!important}',
}
export type Mark = keyof typeof rules

const ATTRIBUTE = 'data-dollygrip'
/** A selector for the elements that have a mark. */
export const marked = (mark: string) => `[${ATTRIBUTE}~=${mark}]`

function adoptSheet(root: Document | ShadowRoot, scope: Scope): void {
  // A sheet can only be adopted by the document whose window made it.
  const sheet = new ((root.ownerDocument ?? root).defaultView ?? window).CSSStyleSheet()
  Object.entries(rules).forEach(([mark, rule], i) => sheet.insertRule(marked(mark) + rule, i))
  root.adoptedStyleSheets = [...(root.adoptedStyleSheets ?? []), sheet]
  scope.add(() => (root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== sheet)))
}

const createClaims = () => new Map<number, Press | undefined>()
const createOwner = (element: HTMLElement, scope: Scope) => new ElementOwner(element, scope)

/** The owner of an element, which lasts until the scope of its last user closes. */
export const ownerOf = (element: HTMLElement, user: Scope) => share(element, createOwner, user)

/** What the cameras and handles on one element have in common: its attribute, and who has which pointer. */
export class ElementOwner {
  /** The pointers that handles have, with the press of each that is being dragged. A page's elements share them. */
  readonly claims: Map<number, Press | undefined>
  readonly #marks: Mark[] = []
  readonly #clickGuard = new Scope()

  constructor(
    readonly element: HTMLElement,
    scope: Scope,
  ) {
    const root = element.getRootNode()
    share('adoptedStyleSheets' in root ? (root as ShadowRoot) : element.ownerDocument, adoptSheet, scope)
    this.claims = share(element.ownerDocument, createClaims, scope)
    scope.add(() => this.#clickGuard.close())
  }

  /** Keeps a pointer from the cameras and from other handles, until the scope closes. */
  claim(pointerId: number, scope: Scope, press?: Press): void {
    this.claims.set(pointerId, press)
    scope.add(() => this.claims.delete(pointerId))
  }

  /** Marks the element until the scope closes. Marks add up. */
  mark(mark: Mark, scope: Scope): void {
    this.#marks.push(mark)
    this.#writeMarks()
    scope.add(() => {
      this.#marks.splice(this.#marks.indexOf(mark), 1)
      this.#writeMarks()
    })
  }

  /** Keeps a click that comes within so many milliseconds from the scene, and from any link or label round it. */
  swallowClick(within: number): void {
    const guard = this.#clickGuard
    const document = this.element.ownerDocument
    const swallow = (event: Event) => {
      event.stopPropagation()
      event.preventDefault()
    }
    guard.close()
    const timer = setTimeout(() => guard.close(), within)
    guard.add(() => clearTimeout(timer))
    guard.on(document, 'click', swallow, true)
    guard.on(document, 'auxclick', swallow, true)
    guard.on(document, 'pointerdown', () => guard.close(), true)
  }

  #writeMarks(): void {
    if (this.#marks.length) this.element.setAttribute(ATTRIBUTE, [...new Set(this.#marks)].join(' '))
    else this.element.removeAttribute(ATTRIBUTE)
  }
}
