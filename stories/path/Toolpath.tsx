import { BufferAttribute, BufferGeometry, Color, Line, LineBasicMaterial } from 'three'
import { Canvas } from '@react-three/fiber'
import { OrbitCamera, Polyline, PolylineDraggable } from 'dollygrip'
import { useState } from 'react'
import { colors, Ground, Knob, Lights } from '../parts/scenery.js'
import { Panel, Stage } from '../parts/Stage.js'

const SEGMENTS = 1_000_000
const LAYERS = 40

/** A fluted vase, printed in one rising spiral. */
function printVase() {
  const positions = new Float32Array(3 * (SEGMENTS + 1))
  for (let i = 0; i <= SEGMENTS; i++) {
    const height = i / SEGMENTS
    const angle = 2 * Math.PI * LAYERS * height
    const radius = (1.3 + 0.45 * Math.sin(6 * height)) * (1 + 0.07 * Math.sin(7 * angle + 9 * height))
    positions.set([radius * Math.cos(angle), 4 * height, radius * Math.sin(angle)], 3 * i)
  }
  // The handle follows every segment. The picture takes one point in a hundred, which is all that a screen can show.
  const shown = positions.filter((_, i) => Math.floor(i / 3) % 100 === 0)
  const tints = new BufferAttribute(new Float32Array(shown.length), 3)
  for (let i = 0; i < tints.count; i++)
    new Color(colors.blue).lerp(new Color(colors.teal), i / tints.count).toArray(tints.array, 3 * i)
  const geometry = new BufferGeometry()
    .setAttribute('position', new BufferAttribute(shown, 3))
    .setAttribute('color', tints)
  return { path: new Polyline(positions), line: new Line(geometry, new LineBasicMaterial({ vertexColors: true })) }
}

export function Toolpath() {
  const [{ path, line }] = useState(printVase)
  const [place, setPlace] = useState(() => path.locationAt(path.alongAt(605_000)))
  return (
    <Stage hint="A million segments. Drag the nozzle along its layer, or click another layer. Drag the background to orbit.">
      <Canvas flat frameloop="demand" camera={{ position: [0, 4.5, 8], fov: 42 }}>
        <Lights />
        <Ground />
        <primitive object={line} />
        <PolylineDraggable
          name="handle"
          points={path}
          value={place.along}
          onChange={(_, location) => setPlace(location)}
          clickToMove
          aria-label="Nozzle"
        >
          {(state) => <Knob radius={0.14} {...state} />}
        </PolylineDraggable>
        <OrbitCamera target={[0, 2, 0]} />
      </Canvas>
      <Panel>
        <output>
          segment {place.segment.toLocaleString('en')} of 1,000,000 · layer{' '}
          {Math.floor((LAYERS * place.segment) / SEGMENTS) + 1}
        </output>
      </Panel>
    </Stage>
  )
}
