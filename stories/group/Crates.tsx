import { Canvas } from '@react-three/fiber'
import { Draggable, DragGroup, onFloor, OrbitCamera, snapToItems, snapToWalls, type DragGroupApi } from 'dollygrip'
import { Guides } from 'dollygrip/editor'
import { useRef } from 'react'

// prettier-ignore
const outline = [[-4, 0, -3], [4, 0, -3], [4, 0, 3], [-4, 0, 3]]
// prettier-ignore
const column = [[1.5, 0, 0.5], [2.5, 0, 0.5], [2.5, 0, 1.5], [1.5, 0, 1.5]]
const obstacles = [column]

const crates = [
  { id: 'Long crate', position: [-2, 0, -1.5], width: 2, depth: 0.8 },
  { id: 'Square crate', position: [1, 0, -1.2], width: 1, depth: 1 },
  { id: 'Small crate', position: [-1.2, 0, 1.4], width: 0.8, depth: 0.6 },
]

export function Crates(props: { marquee?: boolean; additive?: boolean }) {
  const group = useRef<DragGroupApi>(null)
  return (
    <Canvas flat frameloop="demand" style={{ height: '100vh' }} camera={{ position: [0, 9, 6], fov: 45 }}>
      <ambientLight intensity={1.6} />
      <directionalLight position={[3, 9, 5]} intensity={1.6} />
      <mesh position-y={-0.05}>
        <boxGeometry args={[8, 0.1, 6]} />
        <meshLambertMaterial color="#e9dfcf" />
      </mesh>
      <mesh position={[2, 0.75, 1]}>
        <boxGeometry args={[1, 1.5, 1]} />
        <meshLambertMaterial color="#8796ab" />
      </mesh>

      <DragGroup
        apiRef={group}
        marquee
        onKeyDown={({ key }) => key === 'r' && group.current?.turn(Math.PI / 6)}
        {...props}
      >
        {crates.map(({ id, position, width, depth }) => (
          <Draggable
            key={id}
            name={id}
            itemId={id}
            defaultValue={{ position, angle: 0 }}
            constraint={onFloor({ outline, obstacles })}
            modifiers={[snapToWalls(), snapToItems()]}
          >
            {({ selected }) => (
              <mesh position-y={0.3}>
                <boxGeometry args={[width, 0.6, depth]} />
                <meshLambertMaterial color={selected ? '#f06a2b' : '#1f9e93'} />
              </mesh>
            )}
          </Draggable>
        ))}
        <Guides />
      </DragGroup>
      <OrbitCamera fit edgePan />
    </Canvas>
  )
}
