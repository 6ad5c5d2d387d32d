// What is built into a wall. The origin of a door or a window is on the wall's inner face.
import { Block, colors } from '../../parts/scenery.js'
import { LINEN, WALNUT, type Sized } from './furniture.js'

export const WALL = { height: 2.5, thickness: 0.12 }
const RED = '#d4571c'

/** A frame goes right through its wall, and stands a little proud of both faces. */
function Frame({ size: [width, height] }: Sized) {
  const depth = WALL.thickness + 0.06
  return (
    <group position-z={-WALL.thickness / 2}>
      {[-1, 1].map((side) => (
        <Block
          key={side}
          size={[0.06, height, depth]}
          position={[side * (width / 2 - 0.03), height / 2, 0]}
          color="#fff"
          castShadow={false}
        />
      ))}
      <Block size={[width, 0.06, depth]} position-y={height - 0.03} color="#fff" castShadow={false} />
    </group>
  )
}

/** A stripe on top of a frame, which is what shows in a plan. */
const Stripe = ({ size: [width, height], color }: Sized & { color: string }) => (
  <Block
    size={[width - 0.12, 0.004, 0.09]}
    position={[0, height, -WALL.thickness / 2]}
    color={color}
    castShadow={false}
  />
)

/** It opens outwards, over its step, so that it never swings into the furniture. */
export function Door({ size, isOpen }: Sized & { isOpen?: boolean }) {
  const [width, height] = [size[0] - 0.12, size[1] - 0.06]
  return (
    <>
      <Frame size={size} />
      <Block size={[size[0], 0.1, 0.9]} position={[0, -0.05, -0.45]} color={colors.faint} castShadow={false} />
      <Stripe size={size} color={RED} />
      <group position={[-width / 2, 0, -0.04]} rotation-y={isOpen ? 1.4 : 0}>
        <Block size={[width, height, 0.04]} position={[width / 2, height / 2, 0]} color={RED} castShadow={false} />
        <Block size={[0.14, 0.03, 0.12]} position={[width - 0.13, 1, 0]} color={colors.ink} castShadow={false} />
      </group>
    </>
  )
}

export function Window({ size }: Sized) {
  const [width, height] = size
  return (
    <>
      <Frame size={size} />
      <group position-z={-WALL.thickness / 2}>
        <Block size={[width, 0.06, WALL.thickness + 0.06]} position-y={0.03} color="#fff" castShadow={false} />
        <Block
          size={[0.04, height - 0.1, WALL.thickness + 0.04]}
          position-y={height / 2}
          color="#fff"
          castShadow={false}
        />
        <mesh position-y={height / 2}>
          <boxGeometry args={[width - 0.1, height - 0.1, WALL.thickness + 0.02]} />
          <meshBasicMaterial color="#a9d8f5" />
        </mesh>
      </group>
      <Stripe size={size} color="#6db8e8" />
    </>
  )
}

export const Fireplace = () => (
  <>
    <Block size={[1.3, 2.5, 0.32]} position={[0, 1.25, -0.04]} color="#c98a6b" castShadow={false} />
    <Block size={[1.2, 1, 0.04]} position={[0, 0.5, 0.14]} color={LINEN} />
    <Block size={[0.8, 0.72, 0.04]} position={[0, 0.36, 0.15]} color="#2b2522" />
    <Block size={[1.4, 0.06, 0.4]} position-y={1.03} color={WALNUT} />
  </>
)
