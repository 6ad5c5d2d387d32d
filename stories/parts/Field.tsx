import { Color, MathUtils, Object3D, type InstancedMesh } from 'three'
import type { ThreeElements } from '@react-three/fiber'
import { colors, Lights } from './scenery.js'

const SIDE = 22
const palette = [colors.orange, colors.gold, colors.teal, colors.blue, '#f7f3ec', '#f7f3ec', '#f7f3ec']

/** Towers on a grid, with an avenue down the middle. */
function plant(towers: InstancedMesh | null): void {
  if (!towers) return
  const tower = new Object3D()
  for (let i = 0; i < SIDE * SIDE; i++) {
    const random = (n: number) => MathUtils.seededRandom(7 * i + n)
    const column = (i % SIDE) - SIDE / 2 + 0.5
    const height = 0.6 + Math.min(7, 2.5 * Math.abs(column)) * random(1) ** 3
    tower.position.set(4 * column + Math.sign(column), height / 2, 4 * (Math.floor(i / SIDE) - SIDE / 2))
    tower.scale.set(1 + random(2), height, 1 + random(3))
    tower.updateMatrix()
    towers.setMatrixAt(i, tower.matrix)
    towers.setColorAt(i, new Color(palette[Math.floor(random(4) * palette.length)]))
  }
}

/** Something to fly through. Without `hazy` the fog keeps far off, for a view of the whole. */
export function Field({ hazy = true, ...props }: { hazy?: boolean } & ThreeElements['group']) {
  return (
    <>
      <color attach="background" args={['#dde8f2']} />
      <fog attach="fog" args={['#dde8f2', 14, hazy ? 62 : 95]} />
      <group {...props}>
        <Lights />
        <instancedMesh args={[undefined, undefined, SIDE * SIDE]} ref={plant}>
          <boxGeometry />
          <meshLambertMaterial />
        </instancedMesh>
        <mesh rotation-x={-Math.PI / 2}>
          <planeGeometry args={[300, 300, 20, 20]} />
          <meshLambertMaterial color={colors.sand} />
        </mesh>
        {[0, 1, 2, 3].map((i) => (
          <mesh key={i} position={[0, 2.4 + i / 2, -9 * i]}>
            <torusGeometry args={[1.5, 0.09, 10, 48]} />
            <meshLambertMaterial color={colors.orange} />
          </mesh>
        ))}
      </group>
    </>
  )
}
