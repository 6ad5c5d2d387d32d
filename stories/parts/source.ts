const files = import.meta.glob<string>(['/stories/**/*.{ts,tsx,css}', '!**/*.stories.tsx'], {
  query: '?raw',
  import: 'default',
  eager: true,
})

/** Adds a file to `found`, and then every file of the Storybook that it imports. */
function collect(path: string, found = new Set<string>()): Set<string> {
  if (!(path in files)) throw new Error(`There is no ${path} to show`)
  found.add(path)
  for (const [, specifier] of files[path].matchAll(/(?:from|import) '(\.[^']+)'/g)) {
    const { pathname } = new URL(specifier, `file://${path}`)
    const imported = ['.ts', '.tsx'].map((end) => pathname.replace(/\.js$/, end)).find((each) => each in files)
    if (imported && !found.has(imported)) collect(imported, found)
  }
  return found
}

/** The text of a file in `stories/`. An app of several files comes whole: its own files, then the shared parts. */
export function sourceOf(file: string): string {
  const isPart = (path: string) => Number(path.startsWith('/stories/parts/'))
  const paths = [...collect(`/stories/${file}`)].sort((a, b) => isPart(a) - isPart(b))
  if (paths.length === 1) return files[paths[0]]
  return paths.map((path) => `// ───── ${path.replace('/stories/', '')} ─────\n\n${files[path]}`).join('\n')
}

/** The parameters that make "Show code" show a file. `props` are those that set this story apart from the file. */
export function fromFile(file: string, props?: object) {
  const note = props ? `\n// This story passes these props: ${JSON.stringify(props)}\n` : ''
  return { docs: { source: { code: sourceOf(file) + note, language: 'tsx' } } }
}
