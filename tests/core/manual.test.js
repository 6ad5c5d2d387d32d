import { readdirSync, readFileSync } from 'node:fs'
import { storyNameFromExport, toId } from 'storybook/internal/csf'
import { expect, test } from 'vitest'
import { relink } from '../../.storybook/relink.ts'
import { pageIds } from '../../.storybook/writeManual.ts'

const read = (file) => readFileSync(new URL(`../../${file}`, import.meta.url), 'utf8')
const ids = pageIds()

test('links lead to the Storybook’s pages, and code and other sites are left alone', () => {
  const untouched = '[site](https://example.com/a.md) [here](#keys)\n```ts\nactions[name](camera.md)\n```'
  const page = `[a](b.md#keys) [up](../README.md) [source](../src/c.ts) ![picture](images/d.png) ${untouched}`
  expect(relink(page, 'docs/a.md', { 'docs/b.md': 'b--docs', 'README.md': 'top--docs' })).toBe(
    `[a](./?path=/docs/b--docs#keys) [up](./?path=/docs/top--docs) source ![picture](./docs/images/d.png) ${untouched}`,
  )
})

test('no two pages of the manual have one address', () => {
  expect(new Set(Object.values(ids)).size).toBe(Object.keys(ids).length)
})

test('every link of the introduction leads to a page or a story', () => {
  const known = Object.values(ids)
  const files = readdirSync(new URL('../../stories', import.meta.url), { recursive: true, encoding: 'utf8' })
  for (const code of files.filter((file) => file.endsWith('.stories.tsx')).map((file) => read(`stories/${file}`))) {
    const [, title] = /title: '(.+?)'/.exec(code)
    if (code.includes('autodocs')) known.push(toId(title, 'docs'))
    for (const [, name] of code.matchAll(/^export const (\w+)/gm)) known.push(toId(title, storyNameFromExport(name)))
  }
  const linked = [...read('stories/Introduction.mdx').matchAll(/\?path=\/\w+\/([\w-]+)/g)].map(([, id]) => id)
  expect(linked.length).toBeGreaterThan(5)
  expect(linked.filter((id) => !known.includes(id))).toEqual([])
})
