// `npm run bench` runs every suite, and `npm run bench -- paths camera` runs some. Each gets a process of its own.
import { execFileSync } from 'node:child_process'
import { cpus } from 'node:os'
import { fileURLToPath } from 'node:url'

const all = [
  'branches',
  'paths',
  'camera',
  'orbit',
  'picking',
  'keyframes',
  'walking',
  'routes',
  'following',
  'transforms',
  'handles',
  'planning',
]
const chosen = process.argv.slice(2)

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}`)
for (const suite of chosen.length ? chosen : all) {
  if (!all.includes(suite)) throw new Error(`No suite is called "${suite}". Choose from: ${all.join(', ')}.`)
  const file = fileURLToPath(new URL(`${suite}.js`, import.meta.url))
  execFileSync(
    process.execPath,
    ['--expose-gc', '--no-concurrent-array-buffer-sweeping', '--max-old-space-size=8000', file],
    { stdio: 'inherit' },
  )
}
