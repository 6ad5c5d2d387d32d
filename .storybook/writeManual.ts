// Storybook makes pages only of MDX files. This writes a small one for each Markdown file, when Storybook starts.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { toId } from 'storybook/internal/csf'

const root = new URL('..', import.meta.url)
const folder = new URL('manual/', import.meta.url)
const read = (file: string) => readFileSync(new URL(file, root), 'utf8')

/** The pages come in the order of the README's table of them, and any that it leaves out come last. */
function listPages(): string[] {
  const readme = read('README.md')
  const rank = (file: string) => (readme.includes(file) ? readme.lastIndexOf(file) : readme.length)
  const docs = readdirSync(new URL('docs', root))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`)
  return ['README.md', ...docs.sort((a, b) => rank(a) - rank(b)), 'CONTRIBUTING.md', 'CHANGELOG.md']
}

function titleOf(file: string): string {
  const heading = file === 'README.md' ? 'Overview' : (/^# (.+)/m.exec(read(file))?.[1] ?? file)
  return `Manual/${heading.replaceAll(/[`<>"/]/g, '')}`
}

/** The id of each page in the Storybook, by its file. */
export const pageIds = () => Object.fromEntries(listPages().map((file) => [file, toId(titleOf(file), 'docs')]))

/** Returns the pattern that finds the pages. */
export function writeManual(): string {
  const ids = pageIds()
  rmSync(folder, { recursive: true, force: true })
  mkdirSync(folder, { recursive: true })
  writeFileSync(new URL('ids.json', folder), JSON.stringify(ids))
  for (const [index, file] of Object.keys(ids).entries()) {
    const page = `import { Markdown, Meta } from '@storybook/addon-docs/blocks'
import markdown from ${JSON.stringify(`../../${file}?raw`)}
import { relink } from '../relink.ts'
import ids from './ids.json'

<Meta title="${titleOf(file)}" />

<Markdown>{relink(markdown, '${file}', ids)}</Markdown>
`
    writeFileSync(new URL(`${String(index).padStart(2, '0')}.mdx`, folder), page)
  }
  return './manual/*.mdx'
}
