import { Canvas } from '@react-three/fiber'
import { Draggable, DragGroup, onFloor, onWall, OrbitCamera, snapToItems, snapToWalls } from 'dollygrip'
import type { FloorPlace, ItemChange } from 'dollygrip'
import { Guides, TransformGizmo } from 'dollygrip/editor'
import { useState } from 'react'

// prettier-ignore
const outline = [[-2, 0, -1.5], [2, 0, -1.5], [2, 0, 1.5], [-2, 0, 1.5]]
const widths = (height: number, depth: number) => ({ min: [0.3, height, depth], max: [1.6, height, depth] })

const kinds = {
  'Base unit': { color: '#5f8f86', constraint: onFloor({ outline, top: true, resize: widths(0.9, 0.6) }) },
  Fridge: { color: '#c3ccd6', constraint: onFloor({ outline }) },
  Table: { color: '#c39a68', constraint: onFloor({ outline, top: true }) },
  Lamp: { color: '#f2c14e', constraint: onFloor({ outline, stacks: true }) },
  'Wall cabinet': { color: '#8db5ad', constraint: onWall({ outline, elevation: 1.4, resize: widths(0.7, 0.35) }) },
  Window: { color: '#a9d3f2', constraint: onWall({ outline, elevation: [0.9, 1.3], through: true }) },
}
type Kind = keyof typeof kinds

const start: Record<Kind, Required<FloorPlace>> = {
  'Base unit': { position: [-0.3, 0, -1.2], angle: 0, size: [1.2, 0.9, 0.6] },
  Fridge: { position: [1.65, 0, -1.2], angle: 0, size: [0.7, 2, 0.6] },
  Table: { position: [-0.6, 0, 0.6], angle: 0, size: [1.1, 0.75, 0.7] },
  Lamp: { position: [-0.85, 0.75, 0.6], angle: 0, size: [0.26, 0.7, 0.26] },
  'Wall cabinet': { position: [0.4, 1.4, -1.325], angle: 0, size: [0.8, 0.7, 0.35] },
  Window: { position: [-1.1, 1.1, -1.5], angle: 0, size: [1, 1, 0.1] },
}

function Block({ size, at: [x, y, z] = [0, 0, 0], color }: { size: number[]; at?: number[]; color: string }) {
  return (
    <mesh position={[x, y + size[1] / 2, z]}>
      <boxGeometry args={[size[0], size[1], size[2]]} />
      <meshLambertMaterial color={color} />
    </mesh>
  )
}

/** An item stands on its origin, and is drawn from its size. */
function Model({ kind, size: [width, height, depth], color }: { kind: Kind; size: number[]; color: string }) {
  if (kind === 'Lamp') {
    return (
      <>
        <Block size={[0.16, 0.03, 0.16]} color="#4a5568" />
        <Block size={[0.03, height - 0.2, 0.03]} color="#4a5568" />
        <Block size={[width, 0.24, depth]} at={[0, height - 0.24, 0]} color={color} />
      </>
    )
  }
  if (kind === 'Window') {
    return (
      <>
        <Block size={[width, height, depth - 0.02]} color="white" />
        <Block size={[width - 0.12, height - 0.12, depth]} at={[0, 0.06, 0]} color={color} />
      </>
    )
  }
  const body = kind === 'Table' ? [0.16, height - 0.04, 0.16] : [width - 0.01, height - 0.04, depth - 0.01]
  return (
    <>
      <Block size={body} color={color} />
      <Block size={[width, 0.04, depth]} at={[0, height - 0.04, 0]} color={kind === 'Base unit' ? '#f4efe6' : color} />
    </>
  )
}

export function Kitchen(props: { marquee?: boolean; additive?: boolean }) {
  const [places, setPlaces] = useState(start)
  const apply = (changes: ItemChange<FloorPlace>[]) =>
    setPlaces((all) => ({ ...all, ...Object.fromEntries(changes.map(({ id, value }) => [id, value])) }))

  return (
    <Canvas flat frameloop="demand" style={{ height: '100vh' }} camera={{ position: [2.4, 4, 6], fov: 40 }}>
      <ambientLight intensity={1.7} />
      <directionalLight position={[2, 9, 6]} intensity={1.5} />
      <Block size={[4, 0.06, 3]} at={[0, -0.06, 0]} color="#e3d6c1" />
      <Block size={[4.02, 2.4, 0.02]} at={[-0.01, 0, -1.51]} color="#f1ece4" />
      <Block size={[0.02, 2.4, 3]} at={[-2.01, 0, 0]} color="#f1ece4" />

      <DragGroup onChange={apply} defaultSelected={['Wall cabinet']} {...props}>
        {(Object.keys(kinds) as Kind[]).map((kind) => (
          <Draggable
            key={kind}
            name={kind}
            itemId={kind}
            value={places[kind]}
            constraint={kinds[kind].constraint}
            modifiers={[snapToWalls(), snapToItems()]}
          >
            {({ selected }) => (
              <Model kind={kind} size={places[kind].size} color={selected ? '#f08a57' : kinds[kind].color} />
            )}
          </Draggable>
        ))}
        <TransformGizmo translate={false} rotate={false} step={{ translate: 0.05 }} aria-label="Width" />
        <Guides distances={(length) => `${Math.round(100 * length)} cm`} />
      </DragGroup>
      <OrbitCamera fit maxPolarAngle={1.5} />
    </Canvas>
  )
}
