// Builds and loads a Next.js App Router page, whose server component imports the kit too.
import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { createApp, draggingExample, pinned } from './app.js'
import { driveDraggingExample } from './drive.js'

process.env.NEXT_TELEMETRY_DISABLED = '1'

const app = createApp()
app.install(app.pack(), 'next@16.5.3', ...pinned('three', 'react', 'react-dom', '@react-three/fiber'))
app.write(
  'app/layout.jsx',
  'export default ({ children }) => <html lang="en"><body style={{ margin: 0 }}>{children}</body></html>',
)
app.write('app/Scene.jsx', `'use client'\n${draggingExample}`)
app.write(
  'app/page.jsx',
  `import { FlyCamera, Polyline } from 'dollygrip'
   import Scene from './Scene'
   export default () => <main data-length={new Polyline([[0, 0], [3, 4]]).length} data-camera={!!FlyCamera}><Scene /></main>`,
)
app.run('npx', 'next', 'build')

const server = spawn('node', ['node_modules/next/dist/bin/next', 'start', '--hostname', '127.0.0.1', '--port', '0'], {
  cwd: app.folder,
  stdio: ['ignore', 'pipe', 'inherit'],
})
try {
  const url = await new Promise((resolve, reject) => {
    server.on('exit', () => reject(new Error('Next.js stopped before it was ready')))
    server.stdout.on('data', (text) => {
      const [found] = `${text}`.match(/http:\/\/127\.0\.0\.1:\d+/) ?? []
      if (found) resolve(found)
    })
  })
  assert.match(await (await fetch(url)).text(), /data-length="5" data-camera="true"/)
  await driveDraggingExample(url)
  console.log("In Next.js: a server component imports the kit, and the README's example runs")
} finally {
  server.kill()
}
