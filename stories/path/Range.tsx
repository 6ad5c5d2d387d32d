import { Box3, EllipseCurve } from 'three'
import { Line } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import { OrbitCamera, Polyline, PolylineDraggable } from 'dollygrip'
import { useState, type ReactNode } from 'react'

export const dial = Polyline.fromCurve(new EllipseCurve(0, 0, 3, 3, 1.25 * Math.PI, -0.25 * Math.PI, true))
const view = new Box3().setFromArray([-3.4, -2.6, 0, 3.4, 3.4, 0])
const hour = dial.length / 24
const clock = (along: number) => `${Math.round(along / hour)}:00`
const stretch = (from: number, to: number) =>
  Array.from({ length: 97 }, (_, i) => dial.pointAt(from + ((to - from) * i) / 96))

const Knob = ({ color }: { color: string }) => (
  <mesh>
    <sphereGeometry args={[0.3]} />
    <meshStandardMaterial color={color} roughness={0.35} />
  </mesh>
)

/** `caption` draws the opening hours in the scene. */
export function Range({ caption }: { caption?: (text: string) => ReactNode }) {
  const [from, setFrom] = useState(7 * hour)
  const [to, setTo] = useState(18 * hour)
  const shared = { points: dial, step: hour, clickToMove: true, getValueText: clock }
  return (
    <Canvas flat frameloop="demand" style={{ height: '100vh' }} orthographic>
      <PolylineDraggable {...shared} name="from" aria-label="Opens" value={from} onChange={setFrom} max={to - hour}>
        <Knob color="#3d7be0" />
      </PolylineDraggable>
      <PolylineDraggable {...shared} name="to" aria-label="Closes" value={to} onChange={setTo} min={from + hour}>
        <Knob color="#f06a2b" />
      </PolylineDraggable>
      <Line points={stretch(0, dial.length)} color="#c3ccd6" lineWidth={14} position-z={-0.02} />
      <Line points={stretch(from, to)} color="#f4b63f" lineWidth={14} />
      {caption?.(`open ${clock(from)} to ${clock(to)}`)}

      <OrbitCamera fit={view} buttons={{ left: 'pan' }} cooperative />
      <hemisphereLight args={['white', '#b9a88f', 1.9]} />
      <directionalLight position={[4, 9, 6]} intensity={1.7} />
    </Canvas>
  )
}
