// Each model stands on the origin with its back towards -Z, which is the side that goes to a wall.
import type { Triple } from 'dollygrip'
import { Block, colors } from '../../parts/scenery.js'

/** The width, height and depth to draw, in metres. */
export type Sized = { size: Triple }

export const WALNUT = '#9a6a43'
export const OAK = '#c99b66'
export const LINEN = '#f7f3ea'

function Legs({ size: [width, height, depth], color }: { size: Triple; color: string }) {
  return [-width / 2, width / 2].flatMap((x) =>
    [-depth / 2, depth / 2].map((z) => (
      <Block key={`${x} ${z}`} size={[0.06, height, 0.06]} position={[x, height / 2, z]} color={color} />
    )),
  )
}

function Couch({ width, color, cushion }: { width: number; color: string; cushion: string }) {
  const seats = Math.round((width - 0.3) / 0.6)
  const seat = (width - 0.3) / seats
  return (
    <>
      <Block size={[width - 0.3, 0.3, 0.66]} position={[0, 0.15, 0.09]} color={color} />
      <Block size={[width, 0.85, 0.2]} position={[0, 0.425, -0.35]} color={color} />
      {[-1, 1].map((side) => (
        <Block key={side} size={[0.15, 0.6, 0.7]} position={[(side * (width - 0.15)) / 2, 0.3, 0.1]} color={color} />
      ))}
      {Array.from({ length: seats }, (_, i) => (
        <Block
          key={i}
          size={[seat - 0.03, 0.15, 0.66]}
          position={[seat * (i - (seats - 1) / 2), 0.375, 0.11]}
          color={cushion}
        />
      ))}
      <Block
        size={[0.36, 0.34, 0.12]}
        position={[0.45 - width / 2, 0.6, -0.16]}
        rotation-x={-0.3}
        color={colors.gold}
      />
    </>
  )
}

export const Sofa = ({ size: [width] }: Sized) => <Couch width={width} color="#188278" cushion="#35b3a7" />
export const Armchair = () => <Couch width={0.9} color="#d4571c" cushion="#f58a55" />

export const Table = () => (
  <>
    <Block size={[1.4, 0.05, 0.8]} position-y={0.725} color={WALNUT} />
    <Legs size={[1.24, 0.7, 0.64]} color={WALNUT} />
  </>
)

export const Chair = () => (
  <>
    <Block size={[0.45, 0.05, 0.45]} position-y={0.45} color={colors.blue} />
    <Block size={[0.45, 0.42, 0.06]} position={[0, 0.685, -0.195]} color={WALNUT} />
    <Legs size={[0.38, 0.43, 0.38]} color={OAK} />
  </>
)

export const Bed = () => (
  <>
    <Block size={[1.4, 0.28, 2]} position={[0, 0.14, 0.05]} color={OAK} />
    <Block size={[1.4, 0.9, 0.1]} position={[0, 0.45, -1]} color={WALNUT} />
    <Block size={[1.3, 0.18, 1.92]} position={[0, 0.37, 0.03]} color={LINEN} />
    <Block size={[1.36, 0.22, 1.35]} position={[0, 0.39, 0.35]} color={colors.violet} />
    {[-0.32, 0.32].map((x) => (
      <Block key={x} size={[0.52, 0.1, 0.34]} position={[x, 0.51, -0.68]} color="#e3daf7" />
    ))}
  </>
)

export const Cabinet = () => (
  <>
    <Block size={[1.14, 0.86, 0.44]} position={[0, 0.43, -0.03]} color={colors.blue} />
    <Block size={[1.2, 0.04, 0.5]} position-y={0.88} color={OAK} />
  </>
)

export const Drawer = () => (
  <>
    <Block size={[1, 0.24, 0.42]} position-y={0.66} color={colors.gold} />
    <Block size={[0.3, 0.04, 0.04]} position={[0, 0.66, 0.23]} color={colors.ink} />
  </>
)

export const Lamp = () => (
  <>
    <mesh castShadow position-y={0.12}>
      <sphereGeometry args={[0.12]} />
      <meshLambertMaterial color={colors.teal} />
    </mesh>
    <Block size={[0.03, 0.14, 0.03]} position-y={0.28} color={colors.ink} />
    <mesh castShadow position-y={0.46}>
      <cylinderGeometry args={[0.11, 0.18, 0.28]} />
      <meshLambertMaterial color="#ffe9a8" emissive="#ffc23d" emissiveIntensity={0.35} />
    </mesh>
  </>
)

const leaves: [...Triple, radius: number][] = [
  [0, 0.62, 0, 0.25],
  [0.07, 0.92, 0.04, 0.18],
  [-0.06, 1.12, -0.02, 0.12],
]

export const Plant = () => (
  <>
    <mesh castShadow position-y={0.19}>
      <cylinderGeometry args={[0.2, 0.14, 0.38]} />
      <meshLambertMaterial color="#c8754d" />
    </mesh>
    {leaves.map(([x, y, z, radius]) => (
      <mesh key={y} castShadow position={[x, y, z]}>
        <icosahedronGeometry args={[radius, 1]} />
        <meshLambertMaterial color="#4f9d55" flatShading />
      </mesh>
    ))}
  </>
)

export const Rug = ({ size: [width, , depth] }: Sized) => (
  <>
    <Block size={[width, 0.01, depth]} position-y={0.005} color="#8796ab" castShadow={false} />
    <Block size={[width - 0.3, 0.01, depth - 0.3]} position-y={0.01} color="#c5cfdd" castShadow={false} />
  </>
)
