import { ownerOf, type Mark } from './ElementOwner.js'
import { Scope } from './Scope.js'

/** Marks an element until the returned function is called. Marks add up. */
export function mark(element: HTMLElement, name: Mark): () => void {
  const scope = new Scope()
  ownerOf(element, scope).mark(name, scope)
  return () => scope.close()
}
