// Shared by Storybook and Vitest.
import { fileURLToPath } from 'node:url'

const source = fileURLToPath(new URL('src', import.meta.url))

export default {
  resolve: {
    // Stories and tests import the kit by name, as an app does.
    alias: [
      { find: /^dollygrip$/, replacement: `${source}/react/index.ts` },
      { find: /^dollygrip\/(\w+)$/, replacement: `${source}/$1/index.ts` },
    ],
  },
  optimizeDeps: {
    // These find their decoders beside themselves.
    exclude: ['three/examples/jsm/loaders/DRACOLoader.js', 'three/examples/jsm/loaders/KTX2Loader.js'],
    // A dependency that is found in mid-run reloads the page, and leaves two copies of React.
    include: [
      'react',
      'react/jsx-dev-runtime',
      'react/jsx-runtime',
      'react-dom/client',
      'three',
      'three/webgpu',
      'three/examples/jsm/utils/SkeletonUtils.js',
      'three/examples/jsm/exporters/GLTFExporter.js',
      'three/examples/jsm/loaders/GLTFLoader.js',
      'three/examples/jsm/libs/meshopt_decoder.module.js',
      'three/examples/jsm/loaders/FBXLoader.js',
      'three/examples/jsm/postprocessing/EffectComposer.js',
      'three/examples/jsm/postprocessing/OutputPass.js',
      'three/examples/jsm/postprocessing/RenderPass.js',
      'three-mesh-bvh',
      '@react-three/fiber',
      '@react-three/drei',
      '@react-three/rapier',
      '@react-spring/three',
      'camera-controls',
      'react-hotkeys-hook',
      '@testing-library/react',
      'd3-geo',
      '@storybook/react-vite',
    ],
  },
}
