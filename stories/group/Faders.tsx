import { Canvas } from '@react-three/fiber'
import { alongAxis, Draggable, DragGroup, snapToValues } from 'dollygrip'
import { Guides } from 'dollygrip/editor'

const levels = { Drums: 1, Bass: 2.2, Keys: 0.5, Voice: 3 }
const UNITY = 3

export function Faders(props: { marquee?: boolean; additive?: boolean }) {
  return (
    <Canvas flat frameloop="demand" style={{ height: '100vh' }} camera={{ position: [0, 0, 9], fov: 40 }}>
      <DragGroup marquee defaultSelected={['Drums', 'Bass']} aria-label="Faders" {...props}>
        {Object.entries(levels).map(([id, level], i) => (
          <group key={id} position={[1.1 * i - 1.65, -2, 0]}>
            <mesh position-y={2}>
              <planeGeometry args={[0.08, 4]} />
              <meshBasicMaterial color="#5b6b7f" />
            </mesh>
            <mesh position-y={UNITY}>
              <planeGeometry args={[0.9, 0.03]} />
              <meshBasicMaterial color="#5b6b7f" />
            </mesh>
            <Draggable
              name={id}
              itemId={id}
              defaultValue={level}
              constraint={alongAxis({ direction: [0, 1, 0], min: 0, max: 4 })}
              modifiers={[snapToValues([UNITY])]}
            >
              {({ selected }) => (
                <mesh>
                  <boxGeometry args={[0.7, 0.35, 0.2]} />
                  <meshBasicMaterial color={selected ? '#f06a2b' : '#1f9e93'} />
                </mesh>
              )}
            </Draggable>
          </group>
        ))}
        <Guides />
      </DragGroup>
    </Canvas>
  )
}
