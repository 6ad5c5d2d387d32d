// Installs the kit into the apps that people have, and uses it as the docs say.
import assert from 'node:assert/strict'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { build, preview } from 'vite'
import { examplesIn } from '../../scripts/examples.js'
import { createApp, draggingExample, pinned, read, root, viewerExample } from './app.js'
import { driveDraggingExample, driveViewerExample, driveWalkingExample } from './drive.js'
import { museum } from './museum.js'
import { copyStories, storyPackages } from './stories.js'

const compilerOptions = {
  strict: true,
  noEmit: true,
  skipLibCheck: true,
  jsx: 'react-jsx',
  target: 'ES2022',
  moduleResolution: 'Bundler',
}

function compileDocs(app) {
  const pages = [
    'README.md',
    ...readdirSync(join(root, 'docs'))
      .filter((file) => file.endsWith('.md'))
      .map((file) => `docs/${file}`),
    'stories/Introduction.mdx',
  ]
  for (const page of pages) examplesIn(read(page)).forEach((code, i) => app.write(`src/${page}.${i + 1}.tsx`, code))
  app.write('src/types.tsx', read('tests/package/types.tsx'))
  app.write('tsconfig.json', { compilerOptions, include: ['src'] })
  app.run('npx', 'tsc')
}

const viteConfig = (app) => ({ root: app.folder, configFile: false, logLevel: 'error' })

/** Each entry point loads in a process of its own. `/collide` imports names that an older three-mesh-bvh lacks. */
function importInNode(app) {
  for (const entry of ['', '/core', '/dom', '/editor', '/collide']) {
    app.run('node', '--input-type=module', '-e', `import 'dollygrip${entry}'`)
  }
}

async function runExamples(app) {
  function addPage(name, imports, element) {
    app.write(
      `${name}.html`,
      `<body style="margin:0"><div id="root"></div><script type="module" src="/${name}.jsx"></script>`,
    )
    app.write(
      `${name}.jsx`,
      `import { createRoot } from 'react-dom/client'\n${imports}\ncreateRoot(document.getElementById('root')).render(${element})`,
    )
    return join(app.folder, `${name}.html`)
  }
  app.write('Viewer.tsx', viewerExample)
  app.write('Dragging.tsx', draggingExample)
  app.write('Tour.tsx', examplesIn(read('docs/walking.md'))[0])
  for (const name of ['house', 'museum']) app.write(`public/${name}.glb`, museum)
  const input = [
    addPage(
      'viewer',
      `import { _roots } from '@react-three/fiber'\nimport App from './Viewer'\nwindow.roots = _roots`,
      '<App />',
    ),
    addPage('dragging', `import App from './Dragging'`, '<App />'),
    addPage(
      'walking',
      `import { Canvas } from '@react-three/fiber'\nimport { Tour } from './Tour'`,
      `<Canvas style={{ height: '100vh' }} camera={{ position: [0, 2, 3], rotation: [0, 0, 0] }} onCreated={(state) => (window.fiber = state)}><Tour /></Canvas>`,
    ),
  ]
  await build({ ...viteConfig(app), build: { rolldownOptions: { input } } })
  const server = await preview({ ...viteConfig(app), preview: { host: '127.0.0.1', port: 0 } })
  try {
    await driveViewerExample(`${server.resolvedUrls.local[0]}viewer.html`)
    await driveDraggingExample(`${server.resolvedUrls.local[0]}dragging.html`)
    await driveWalkingExample(`${server.resolvedUrls.local[0]}walking.html`)
  } finally {
    await server.close()
  }
}

/** The paths of the modules that some code brings into a bundle, one to a line. */
async function bundled(app, code) {
  app.write('entry.js', code)
  const [{ output }] = await build({
    ...viteConfig(app),
    build: { write: false, lib: { entry: 'entry.js', formats: ['es'] } },
  })
  const { modules } = output[0]
  return Object.keys(modules)
    .filter((id) => modules[id].renderedLength)
    .join('\n')
}

async function checkBundles(app) {
  const plain = await bundled(
    app,
    `export * from 'dollygrip/dom'\nexport * from 'dollygrip/core'\nexport { createCollider } from 'dollygrip/collide'`,
  )
  assert.match(plain, /three-mesh-bvh/)
  assert.doesNotMatch(plain, /node_modules\/(react|@react-three)/)
  const planner = (names) =>
    bundled(app, `export { Draggable, DragGroup, ${names} } from 'dollygrip'\nexport * from 'dollygrip/editor'`)
  assert.match(await planner('onWall'), /core\/wall\//)
  assert.doesNotMatch(await planner('onFloor, snapToItems, snapToWalls'), /core\/wall\//)
  const withoutCollider = await bundled(app, `export * from 'dollygrip'\nexport * from 'dollygrip/editor'`)
  assert.match(withoutCollider, /PathEditor/)
  assert.doesNotMatch(withoutCollider, /three-mesh-bvh|@react-three\/drei/)
}

const peers = pinned('three', 'react', 'react-dom', '@react-three/fiber')
const drei = pinned('@react-three/drei')
const tarball = createApp().pack()

const checks = {
  async drei(app) {
    app.install(...peers, ...drei, ...pinned('typescript', '@types/three', '@types/react', '@types/react-dom'))
    app.install(tarball, ...pinned('@react-three/rapier', '@react-three/test-renderer', '@react-three/xr'))
    importInNode(app)
    compileDocs(app)
    await checkBundles(app)
    await runExamples(app)
  },
  stories(app) {
    app.install(tarball, ...pinned('react-dom', 'typescript', 'vite', ...storyPackages))
    copyStories(app)
    app.write('tsconfig.json', { compilerOptions: { ...compilerOptions, target: 'ES2023', types: ['vite/client'] } })
    app.run('npx', 'tsc')
  },
  'older-bvh'(app) {
    app.install(...peers, '--save-exact', 'three-mesh-bvh@0.7.6')
    app.install(tarball)
    importInNode(app)
    const own = JSON.parse(readFileSync(join(app.folder, 'node_modules/three-mesh-bvh/package.json')))
    assert.equal(own.version, '0.7.6')
  },
  neither(app) {
    app.install(tarball, ...peers)
    importInNode(app)
    assert(!existsSync(join(app.folder, 'node_modules/@react-three/drei')))
  },
  pnpm(app) {
    const add = (...packages) =>
      app.run('npx', '--yes', 'pnpm@10.34.10', 'add', '--prefer-offline', '--loglevel=error', ...packages)
    add(...peers, ...drei)
    add(tarball)
    importInNode(app)
  },
  git(app) {
    app.install(`git+${pathToFileURL(root).href}`, ...peers)
    importInNode(app)
  },
}

// Name apps after `--` to check only those.
const named = process.argv.slice(2)
for (const name of named.length ? named : Object.keys(checks)) {
  assert(name in checks, `"${name}" is not one of ${Object.keys(checks).join(', ')}`)
  await checks[name](createApp())
  console.log(`The kit passes in the "${name}" app`)
}
