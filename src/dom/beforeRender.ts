import type { Camera, Object3D } from 'three'
import type { Scope } from './Scope.js'
import { share } from './share.js'

type Callback = Object3D['onBeforeRender']
type Listener = (camera: Camera) => void

/**
 * Has a scene call listeners before its own `onBeforeRender`. The app can go on using that property as before: it may
 * assign to it, call the function that it read from it, or put that function back.
 */
function listenersOf(scene: Object3D, scope: Scope): Set<Listener> {
  const listeners = new Set<Listener>()
  const unwrapped = new WeakMap<Callback, Callback>()
  let wrapper: Callback
  function set(given: Callback): void {
    const own = unwrapped.get(given) ?? given
    wrapper = (...args) => {
      for (const listener of listeners) listener(args[2])
      own.apply(scene, args)
    }
    unwrapped.set(wrapper, own)
  }
  set(Reflect.get(scene, 'onBeforeRender'))
  Object.defineProperty(scene, 'onBeforeRender', { configurable: true, get: () => wrapper, set })
  scope.add(() => Object.defineProperty(scene, 'onBeforeRender', { value: unwrapped.get(wrapper), writable: true }))
  return listeners
}

/** Hears of each pass that draws a scene, once the world matrices are up to date and before anything is culled. */
export function beforeRender(scene: Object3D, scope: Scope, listener: Listener): void {
  const listeners = share(scene, listenersOf, scope).add(listener)
  scope.add(() => listeners.delete(listener))
}
