import { DoubleSide, Shape, Vector2 } from 'three'
import type { Triple } from 'dollygrip'
import { Block } from '../../parts/scenery.js'

const onGround = (corners: number[][]) => corners.map(([x, z]): Triple => [x, 0, z])

/** An L with one corner cut off, so that there is a slanted wall to stand things against. */
// prettier-ignore
export const outline = onGround([[-4, -3], [-4, 3], [0.5, 3], [0.5, 1], [4, 1], [4, -1.85], [2, -3]])

/** The chimney breast. */
// prettier-ignore
export const obstacles = [onGround([[-4, -0.7], [-3.6, -0.7], [-3.6, 0.7], [-4, 0.7]])]

const floor = new Shape(outline.map(([x, , z]) => new Vector2(x, z)))
const THICKNESS = 0.12

/** Each wall stands just outside the outline, and runs on a little at an outer corner to close it. */
const walls = outline.map(([x0, , z0], i) => {
  const [x1, , z1] = outline[(i + 1) % outline.length]
  const length = Math.hypot(x1 - x0, z1 - z0)
  const [before, after] = [i === 3 ? 0 : THICKNESS, i === 2 ? 0 : THICKNESS].map((run) => (i > 4 ? run / 4 : run))
  return {
    position: [x0, 0, z0] as Triple,
    angle: Math.atan2(z0 - z1, x1 - x0),
    length: before + length + after,
    middle: (length + after - before) / 2,
    isFar: i === 0 || i > 4,
  }
})

function Window({ x }: { x: number }) {
  return (
    <group position={[x, 1.6, -3]}>
      <Block size={[1.5, 1.1, 0.04]} color="#fff" castShadow={false} />
      {[-0.36, 0.36].map((side) => (
        <mesh key={side} position-x={side}>
          <boxGeometry args={[0.64, 0.96, 0.05]} />
          <meshBasicMaterial color="#9fd0f0" />
        </mesh>
      ))}
    </group>
  )
}

/** With `cutAway`, the near walls are low, so that the room can be seen into. */
export function Room({ cutAway }: { cutAway: boolean }) {
  return (
    <>
      <mesh rotation-x={Math.PI / 2} receiveShadow>
        <shapeGeometry args={[floor]} />
        <meshLambertMaterial color="#d2b58b" side={DoubleSide} />
      </mesh>
      {walls.map(({ position, angle, length, middle, isFar }, i) => {
        const height = cutAway && !isFar ? 0.2 : 2.5
        return (
          <group key={i} position={position} rotation-y={angle}>
            <Block
              size={[length, height, THICKNESS]}
              position={[middle, height / 2, THICKNESS / 2]}
              color={i === 0 ? '#cfe3dc' : '#f6f1e7'}
              castShadow={false}
            />
            <Block
              size={[length, 0.02, THICKNESS]}
              position={[middle, height + 0.01, THICKNESS / 2]}
              color="#5b6b7f"
              castShadow={false}
            />
          </group>
        )
      })}
      <Block size={[0.4, 2.5, 1.4]} position={[-3.8, 1.25, 0]} color="#c98a6b" castShadow={false} />
      <Block size={[0.02, 0.7, 0.8]} position={[-3.6, 0.35, 0]} color="#2b2522" castShadow={false} />
      <Window x={-2.4} />
      <Window x={0.2} />
    </>
  )
}
