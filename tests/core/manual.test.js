import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { posix } from 'node:path'
import { storyNameFromExport, toId } from 'storybook/internal/csf'
import { expect, test } from 'vitest'
import { relink } from '../../.storybook/relink.ts'
import { pageIds } from '../../.storybook/writeManual.ts'
import { examplesIn } from '../../scripts/examples.js'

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

const proseOf = (file) => read(file).replaceAll(/^```.*?^```/gms, '')

/** The anchors that GitHub gives a page's headings. */
const anchorsOf = (file) =>
  [...proseOf(file).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  )

test.each(Object.keys(ids))('every link of %s leads to a file, and to a heading if it names one', (page) => {
  const links = [...proseOf(page).matchAll(/\]\((?!https?:)(.+?)\)/g)].map(([, link]) => link)
  const broken = links.filter((link) => {
    const [path, anchor] = link.split('#')
    const file = path ? posix.join(posix.dirname(page), path) : page
    if (!existsSync(new URL(`../../${file}`, import.meta.url))) return true
    return anchor && !anchorsOf(file).includes(anchor)
  })
  expect(broken).toEqual([])
})

test.each(['react', 'core', 'dom', 'collide', 'editor'])('the manual names every export of src/%s', (entry) => {
  const pages = Object.keys(ids).filter((file) => /^(README|docs\/(?!architecture|benchmarks))/.test(file))
  const named = new Set(pages.flatMap((file) => read(file).match(/\w+/g)))
  const lists = [...read(`src/${entry}/index.ts`).matchAll(/\{(.+?)\}/gs)].map(([, list]) => list)
  const exported = lists.join().match(/\b(?!type\b)\w+/g)
  expect(exported.length).toBeGreaterThan(5)
  // conventions.md gives the rule for the names of props and options.
  expect(exported.filter((name) => !named.has(name) && !/(Props|Options)$/.test(name))).toEqual([])
})

test('the introduction opens with the README’s first example', () => {
  expect(examplesIn(read('stories/Introduction.mdx'))[0]).toBe(examplesIn(read('README.md'))[0])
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
