import { existsSync, readFileSync } from 'node:fs'

/** Published values and real paths, which live beside the checkout. Undefined where they are absent. */
export function readSharedText(name) {
  const file = new URL(`../../../shared/data/${name}`, import.meta.url)
  return existsSync(file) ? readFileSync(file, 'utf8') : undefined
}

export function readShared(name) {
  const text = readSharedText(`${name}.json`)
  return text && JSON.parse(text)
}
