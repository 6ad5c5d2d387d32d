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

interface Settings {
  args: Record<string, unknown>
  argTypes: Record<string, { mapping?: Record<string, unknown> }>
}

/** The story's args as JSX attributes. A menu's arg is the label of its value. */
function attributesOf({ args, argTypes }: Settings): string[] {
  return Object.entries(args).map(([name, arg]) => {
    const { mapping = {} } = argTypes[name] ?? {}
    const value = typeof arg === 'string' && Object.hasOwn(mapping, arg) ? mapping[arg] : arg
    if (value === true) return name
    return typeof value === 'string' && !/["&]/.test(value)
      ? `${name}="${value}"`
      : `${name}={${JSON.stringify(value)}}`
  })
}

/** An example's file, with an app that shows its component as the controls have set it up. */
function asApp(file: string, code: string, settings: Settings): string {
  const name = /(\w+)\.tsx$/.exec(file)?.[1]
  if (!name || code !== files[`/stories/${file}`]) return code
  const lines = attributesOf(settings).map((attribute) => `      ${attribute}\n`)
  const element = lines.length ? `(\n    <${name}\n${lines.join('')}    />\n  )` : `<${name} />`
  return `${code}\nexport default function App() {\n  return ${element}\n}\n`
}

/** The parameters that make "Show code" show a file. */
export function fromFile(file: string) {
  const originalSource = sourceOf(file)
  const transform = (_: string, settings: Settings) => asApp(file, originalSource, settings)
  return { docs: { source: { originalSource, transform, language: 'tsx' } } }
}
