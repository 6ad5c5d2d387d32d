import { MathUtils } from 'three'
import type { ThreeElements } from '@react-three/fiber'
import { Block, colors } from '../parts/scenery.js'

const walls = ['#f7f3ec', '#f7f3ec', colors.gold, '#f7f3ec', colors.teal, '#f7f3ec', colors.blue]
const plots = Array.from({ length: 49 }, (_, i) => [(i % 7) - 3, Math.floor(i / 7) - 3]).filter(([x, z]) => x || z)

/** A cup on a table: something small to zoom in on, in the middle of something big. */
function Table() {
  return (
    <group>
      <Block size={[0.9, 0.04, 0.9]} position-y={0.73} color={colors.orange} />
      <Block size={[0.08, 0.72, 0.08]} position-y={0.36} color={colors.ink} />
      <mesh position={[0.15, 0.79, 0.1]}>
        <cylinderGeometry args={[0.04, 0.03, 0.08, 32]} />
        <meshLambertMaterial color="white" />
      </mesh>
      <mesh position={[0.195, 0.79, 0.1]}>
        <torusGeometry args={[0.02, 0.005, 12, 24]} />
        <meshLambertMaterial color="white" />
      </mesh>
    </group>
  )
}

export function Town(props: ThreeElements['group']) {
  return (
    <group {...props}>
      <Block size={[60, 1, 60]} position-y={-0.5} color={colors.sand} />
      <Table />
      {plots.map(([x, z], i) => {
        const random = (n: number) => MathUtils.seededRandom(5 * i + n)
        const height = 1.5 + (z < 0 ? 12 : 3) * random(1) ** 2
        const [width, depth] = [3.5 + 2 * random(2), 3.5 + 2 * random(3)]
        return (
          <group key={i} position={[8 * x, 0, 8 * z]}>
            <Block
              size={[width, height, depth]}
              position-y={height / 2}
              color={walls[(3 * i + z + 7) % walls.length]}
            />
            <Block
              size={[width + 0.3, 0.2, depth + 0.3]}
              position-y={height + 0.1}
              color={i % 3 ? colors.faint : colors.orange}
            />
          </group>
        )
      })}
    </group>
  )
}
