// The code that the Storybook shows, as a visitor would paste it.
import assert from 'node:assert/strict'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { read, root } from './app.js'

const files = readdirSync(join(root, 'stories'), { recursive: true }).map((file) => file.replaceAll('\\', '/'))
const isExample = (file) => /^(?!parts\/)\w+\/\w+\.tsx?$/.test(file)
const isOfShowcase = (file) => /^(parts|showcases\/\w+)\/\w+\.(tsx?|css)$/.test(file)

const shown = files.filter((file) => isExample(file) || isOfShowcase(file))
const isImported = (name) => shown.some((file) => read(`stories/${file}`).includes(` from '${name}'`))

/** The packages that the examples and showcases import, with their types. Storybook is not among them. */
export const storyPackages = Object.keys(JSON.parse(read('package.json')).devDependencies).filter(
  (name) => !name.includes('storybook') && isImported(name.replace('@types/', '')),
)

/** Each example goes in a folder of its own, where it can import nothing but packages. Showcases keep their layout. */
export function copyStories(app) {
  const examples = files.filter(isExample)
  assert(examples.includes('showcases/Harbour.tsx'))
  for (const [index, file] of examples.entries()) app.write(`examples/${index}/${file}`, read(`stories/${file}`))
  for (const file of files.filter(isOfShowcase)) {
    const code = read(`stories/${file}`)
    if (!/from '(@?storybook|\.\/controls)/.test(code)) app.write(`apps/${file}`, code)
  }
}
