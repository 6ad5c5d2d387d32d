import { CatmullRomCurve3, Vector3 } from 'three'
import { Canvas } from '@react-three/fiber'
import { OrbitCamera, PolylineDraggable } from 'dollygrip'
import { colors, Knob, Lights } from '../parts/scenery.js'
import { Stage } from '../parts/Stage.js'

const knot = new CatmullRomCurve3(
  Array.from({ length: 120 }, (_, i) => {
    const angle = (i * Math.PI) / 60
    const radius = 2 + 0.9 * Math.cos(5 * angle)
    return new Vector3(radius * Math.cos(2 * angle), radius * Math.sin(2 * angle), 1.1 * Math.sin(5 * angle))
  }),
  true,
)

export function Knot() {
  return (
    <Stage hint="Drag the bead through the crossings: it keeps to its strand. Drag elsewhere to orbit.">
      <Canvas flat frameloop="demand" camera={{ position: [2.5, 2.5, 10.8], fov: 42 }}>
        <Lights />
        <mesh>
          <tubeGeometry args={[knot, 400, 0.08, 10, true]} />
          <meshStandardMaterial color={colors.teal} roughness={0.35} />
        </mesh>
        <PolylineDraggable name="handle" points={knot} aria-label="Bead">
          {(state) => <Knob {...state} />}
        </PolylineDraggable>
        <OrbitCamera target={[0, 0, 0]} />
      </Canvas>
    </Stage>
  )
}
