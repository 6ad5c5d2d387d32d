/** A thing, or a React-style ref that holds it once it is mounted. */
export type MaybeRef<T> = T | { readonly current: T | null | undefined }

export function deref<T extends object>(given: MaybeRef<T> | null | undefined): T | undefined {
  return (given && typeof given === 'object' && 'current' in given ? given.current : given) ?? undefined
}
