import { Line } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import { FlyCamera, OrderedTransform, Polyline, PolylineDraggable, type Triple } from 'dollygrip'
import { useState } from 'react'
import { Block, colors, Knob, Lights } from '../parts/scenery.js'
import { Keys, Panel, Stage } from '../parts/Stage.js'

const fairway: Triple[] = [
  [-3.5, 0.1, 5],
  [-3, 0.1, 3],
  [0, 0.1, 1.8],
  [0, 0.1, -3],
  [1, 0.1, -6],
]
const path = new Polyline(fairway)

/** The bridge lifts as the boat comes near. */
export function Harbour() {
  const [along, setAlong] = useState(4.6)
  const boat = path.pointAt(along)
  const distance = Math.hypot(boat.x, boat.z + 0.6)
  const lift = 1.1 * Math.min(1, Math.max(0, (4 - distance) / 2.4))
  return (
    <Stage
      hint={
        <>
          Drag the boat under the bridge. Drag elsewhere to look, and <Keys>W A S D</Keys> to fly.
        </>
      }
    >
      <Canvas flat shadows="percentage" frameloop="demand" camera={{ position: [2.5, 5, 10], fov: 45 }}>
        <Lights />
        <directionalLight castShadow position={[-4, 9, 3]} intensity={0.6} shadow-mapSize={1024} />
        <Block size={[13, 0.4, 13]} position-y={-0.2} color="#5fb3c9" />
        {[-1, 1].map((side) => (
          <group key={side}>
            <Block size={[4.7, 0.6, 5]} position={[4.15 * side, 0.3, -1.5]} color={colors.sand} />
            <Block
              size={[1.3, 1.9, 1.3]}
              position={[3.6 * side, 1.55, -2.9]}
              color={side < 0 ? colors.gold : '#f7f3ec'}
            />
            <Block
              size={[1.2, 1.1, 1.3]}
              position={[5.2 * side, 1.15, -2.9]}
              color={side < 0 ? '#f7f3ec' : colors.teal}
            />
            <OrderedTransform name={`leaf ${side}`} pivot={[1.8 * side, 0.6, 0]} rotation-z={-side * lift}>
              <Block size={[1.8, 0.12, 1.3]} position={[0.9 * side, 0.6, -0.6]} color={colors.track} />
            </OrderedTransform>
          </group>
        ))}
        <Line points={fairway} color="#fff" lineWidth={2.5} dashed dashSize={0.25} gapSize={0.15} />
        <PolylineDraggable name="handle" points={path} align value={along} onChange={setAlong} aria-label="Boat">
          <Block size={[0.6, 0.3, 1.3]} position-y={0.05} color={colors.orange} />
          <Block size={[0.42, 0.4, 0.5]} position={[0, 0.4, -0.2]} color="#fff" />
          <Block size={[0.05, 1.1, 0.05]} position={[0, 0.7, 0.25]} color={colors.ink} />
          <Knob radius={0.07} color={colors.gold} position={[0, 1.28, 0.25]} />
        </PolylineDraggable>
        <FlyCamera speed={4} bounds={{ y: [0.8, 20] }} />
      </Canvas>
      <Panel>
        <output>bridge {Math.round((lift * 180) / Math.PI)}°</output>
      </Panel>
    </Stage>
  )
}
