// Runs the tests in a copy of the checkout, on the oldest peers that package.json allows, and the oldest drei for them.
import { execFileSync } from 'node:child_process'
import { cpSync, existsSync } from 'node:fs'
import { join } from 'node:path'
import { createApp, read, root } from './app.js'

const app = createApp()
const files = execFileSync('git', ['ls-files', '--cached', '--others', '--exclude-standard'], {
  cwd: root,
  encoding: 'utf8',
})
for (const file of files.trim().split('\n'))
  if (existsSync(join(root, file))) cpSync(join(root, file), join(app.folder, file))

const oldest = Object.fromEntries(
  Object.entries(JSON.parse(read('package.json')).peerDependencies).map(([name, range]) => [
    name,
    range.match(/\d[\d.]*/)[0],
  ]),
)
const versions = { ...oldest, 'react-dom': oldest.react, '@react-three/drei': '10.0.0' }
const packages = Object.entries(versions).map(([name, version]) => `${name}@${version}`)
console.log(`Testing on ${packages.join(', ')}`)
app.install('--save-dev', '--save-exact', '--ignore-scripts', '--legacy-peer-deps', ...packages)
// The stories are written for the newest peers.
app.run(
  'npx',
  'vitest',
  'run',
  '--project',
  'core',
  '--project',
  'browser',

  ...process.argv.slice(2),
)
