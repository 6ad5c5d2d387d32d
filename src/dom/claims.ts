// A handle claims the pointer that presses it, so that neither a farther handle nor the camera acts on it too.
import { ownerOf } from './ElementOwner.js'
import { Scope } from './Scope.js'

export function isClaimed(element: HTMLElement, pointerId: number): boolean {
  const scope = new Scope()
  const claimed = ownerOf(element, scope).claims.has(pointerId)
  scope.close()
  return claimed
}

export function claim(element: HTMLElement, pointerId: number): () => void {
  const scope = new Scope()
  ownerOf(element, scope).claim(pointerId, scope)
  return () => scope.close()
}
