import { Block, colors } from '../../parts/scenery.js'
import { LINEN, OAK, type Sized } from './furniture.js'

const SAGE = '#6f9c8f'
const STEEL = '#c9d2db'

/** A carcass with as many doors as its width needs. */
function Cupboard({ size: [width, height, depth], color, handleAt }: Sized & { color: string; handleAt: number }) {
  const doors = Math.ceil(width / 0.61)
  const door = width / doors
  return (
    <>
      <Block size={[width, height, depth - 0.04]} position={[0, height / 2, -0.02]} color={color} />
      {Array.from({ length: doors }, (_, i) => (
        <group key={i} position={[door * (i + 0.5) - width / 2, 0, depth / 2]}>
          <Block size={[door - 0.03, height - 0.03, 0.02]} position={[0, height / 2, -0.03]} color={color} />
          <Block size={[door / 3, 0.025, 0.02]} position={[0, handleAt, -0.01]} color={colors.ink} />
        </group>
      ))}
    </>
  )
}

export const Worktop = ({ size: [width, height, depth] }: Sized) => (
  <>
    <Block size={[width, 0.1, depth - 0.1]} position={[0, 0.05, -0.05]} color="#3f5a53" />
    <group position-y={0.1}>
      <Cupboard size={[width, height - 0.14, depth]} color={SAGE} handleAt={height - 0.24} />
    </group>
    <Block size={[width, 0.04, depth]} position-y={height - 0.02} color={LINEN} />
  </>
)

export const Sink = ({ size }: Sized) => (
  <>
    <Worktop size={size} />
    <Block size={[0.54, 0.01, 0.42]} position={[0, 0.9, 0.03]} color={STEEL} />
    <Block size={[0.46, 0.01, 0.34]} position={[0, 0.904, 0.03]} color="#7f8d9c" />
    <Block size={[0.03, 0.2, 0.03]} position={[0, 1, -0.21]} color={colors.ink} />
    <Block size={[0.03, 0.03, 0.17]} position={[0, 1.1, -0.14]} color={colors.ink} />
  </>
)

export const Cooker = () => (
  <>
    <Block size={[0.6, 0.88, 0.56]} position={[0, 0.44, -0.02]} color={STEEL} />
    <Block size={[0.48, 0.42, 0.02]} position={[0, 0.42, 0.27]} color={colors.ink} />
    <Block size={[0.48, 0.03, 0.04]} position={[0, 0.72, 0.28]} color={colors.track} />
    <Block size={[0.6, 0.02, 0.6]} position-y={0.89} color={colors.ink} />
    {[-0.14, 0.14].flatMap((x) =>
      [-0.14, 0.14].map((z) => (
        <mesh key={`${x} ${z}`} position={[x, 0.903, z]} rotation-x={-Math.PI / 2}>
          <ringGeometry args={[0.06, 0.1]} />
          <meshBasicMaterial color="#8796ab" />
        </mesh>
      )),
    )}
  </>
)

export const Fridge = () => (
  <>
    <Block size={[0.7, 1.9, 0.58]} position={[0, 0.95, -0.035]} color={STEEL} />
    <Block size={[0.68, 1.18, 0.04]} position={[0, 1.3, 0.275]} color="#e6ebf0" />
    <Block size={[0.68, 0.64, 0.04]} position={[0, 0.36, 0.275]} color="#e6ebf0" />
    {[0.5, 0.95].map((y) => (
      <Block key={y} size={[0.03, 0.28, 0.03]} position={[-0.26, y, 0.31]} color={colors.track} />
    ))}
  </>
)

export const WallCabinet = ({ size }: Sized) => <Cupboard size={size} color={OAK} handleAt={0.1} />
