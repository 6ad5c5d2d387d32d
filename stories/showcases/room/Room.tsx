import { Color, DoubleSide, MathUtils, Shape, Vector2, Vector3, type Line3 } from 'three'
import { useMemo } from 'react'
import { colors } from '../../parts/scenery.js'
import { WALL } from './fittings.js'
import { inwardOf, wallsOf } from './outline.js'
import { sizeOf, type Piece, type Plan } from './plan.js'

const directionOf = (wall: Line3) => wall.delta(new Vector3()).normalize()

/** How far two walls run on past their corner, to close it on the outside. */
function overrun(before: Line3, after: Line3): number {
  const turn = directionOf(before).angleTo(directionOf(after)) * Math.sign(inwardOf(before).dot(directionOf(after)))
  return WALL.thickness * MathUtils.clamp(Math.tan(turn / 2), 0, 1)
}

/** The doors that are in a wall, in order, with their distances along it. */
function doorwaysIn(wall: Line3, pieces: Piece[]) {
  return pieces
    .filter(({ kind }) => kind === 'Door')
    .flatMap((door) => {
      const centre = new Vector3(...door.place!.position)
      if (wall.closestPointToPoint(centre, true, new Vector3()).distanceTo(centre) > 0.01) return []
      // A door's frame covers the edges of the hole.
      const [width, height] = sizeOf(door).map((length) => length - 0.04)
      const along = centre.distanceTo(wall.start)
      return { from: along - width / 2, to: along + width / 2, height }
    })
    .sort((a, b) => a.from - b.from)
}

/** A length of wall, which stands just outside the outline. It is unlit, so that no seam shows between two. */
function Stretch({
  from,
  to,
  base = 0,
  top,
  color,
}: {
  from: number
  to: number
  base?: number
  top: number
  color: Color
}) {
  if (top <= base) return null
  return (
    <group position={[(from + to) / 2, 0, WALL.thickness / 2]}>
      <mesh position-y={(base + top) / 2} scale={[to - from, top - base, WALL.thickness]}>
        <boxGeometry />
        <meshBasicMaterial color={color} />
      </mesh>
      <mesh position-y={top + 0.01} scale={[to - from, 0.02, WALL.thickness]}>
        <boxGeometry />
        <meshBasicMaterial color={colors.track} />
      </mesh>
    </group>
  )
}

/** The floor, and the walls at the heights given, with a hole for each door. */
export function Room({ plan: { outline, pieces }, heights }: { plan: Plan; heights: number[] }) {
  const floor = useMemo(() => new Shape(outline.map(([x, , z]) => new Vector2(x, z))), [outline])
  return (
    <>
      <mesh rotation-x={Math.PI / 2} receiveShadow>
        <shapeGeometry args={[floor]} />
        <meshLambertMaterial color="#d2b58b" side={DoubleSide} />
      </mesh>
      {wallsOf(outline).map((wall, i, walls) => {
        const { x, z } = directionOf(wall)
        const color = new Color('#ece3d3').multiplyScalar(0.88 - 0.12 * x + 0.04 * z)
        const doorways = doorwaysIn(wall, pieces)
        const starts = [-overrun(walls.at(i - 1)!, wall), ...doorways.map(({ to }) => to)]
        const end = wall.distance() + overrun(wall, walls[(i + 1) % walls.length])
        return (
          <group key={i} position={outline[i]} rotation-y={Math.atan2(-z, x)}>
            {starts.map((from, j) => (
              <Stretch key={j} from={from} to={doorways[j]?.from ?? end} top={heights[i]} color={color} />
            ))}
            {doorways.map(({ from, to, height }, j) => (
              <Stretch key={j} from={from} to={to} base={height} top={heights[i]} color={color} />
            ))}
          </group>
        )
      })}
    </>
  )
}
