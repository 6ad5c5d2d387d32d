// An app outside the checkout, with the kit installed as its users install it.
import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { examplesIn } from '../../scripts/examples.js'

export const root = fileURLToPath(new URL('../..', import.meta.url))
export const read = (file) => readFileSync(join(root, file), 'utf8')
export const [viewerExample, draggingExample] = examplesIn(read('README.md'))

const { devDependencies } = JSON.parse(read('package.json'))
export const pinned = (...names) => names.map((name) => `${name}@${devDependencies[name]}`)

export function createApp() {
  const folder = mkdtempSync(join(tmpdir(), 'dollygrip-'))
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }))
  const app = {
    folder,
    run: (command, ...args) => execFileSync(command, args, { cwd: folder, stdio: 'inherit' }),
    install: (...packages) =>
      app.run('npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', '--loglevel=error', ...packages),
    write(file, content) {
      mkdirSync(dirname(join(folder, file)), { recursive: true })
      writeFileSync(join(folder, file), typeof content === 'string' ? content : JSON.stringify(content))
    },
    /** Builds and packs the kit, and returns the tarball. */
    pack: () =>
      join(
        folder,
        execFileSync('npm', ['pack', '--silent', '--pack-destination', folder], { cwd: root, encoding: 'utf8' }).trim(),
      ),
  }
  app.write('package.json', { private: true, type: 'module' })
  return app
}
