import { Scope } from './Scope.js'

type SetUp<Target, Result> = (target: Target, scope: Scope) => Result

const shared = /* @__PURE__ */ new WeakMap<object, Map<unknown, { result: unknown; scope: Scope; users: number }>>()

/**
 * Runs `setUp` on a target once, however many ask for it, and closes its scope after the last `user` has closed.
 * The function is the key, so it must be the same one each time.
 */
export function share<Target extends object, Result>(
  target: Target,
  setUp: SetUp<Target, Result>,
  user: Scope,
): Result {
  if (!shared.has(target)) shared.set(target, new Map())
  const entries = shared.get(target)!
  if (!entries.has(setUp)) {
    const scope = new Scope()
    entries.set(setUp, { result: setUp(target, scope), scope, users: 0 })
  }
  const entry = entries.get(setUp)!
  entry.users++
  user.add(() => {
    entry.users--
    if (entry.users) return
    entries.delete(setUp)
    entry.scope.close()
  })
  return entry.result as Result
}
