import { ownerOf, type Mark } from './ElementOwner.js'
import { Scope } from './Scope.js'

export { marked } from './ElementOwner.js'

export function mark(element: HTMLElement, name: Mark): () => void {
  const scope = new Scope()
  ownerOf(element, scope).mark(name, scope)
  return () => scope.close()
}
