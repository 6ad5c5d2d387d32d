import { Canvas, useFrame, type ThreeElements } from '@react-three/fiber'
import { FollowCamera, Polyline, type FollowCameraProps, type Triple } from 'dollygrip'
import { useCollider } from 'dollygrip/collide'
import { useRef } from 'react'
import { BufferGeometry, CatmullRomCurve3, Vector3, type Group } from 'three'

// prettier-ignore
const bends = [[0, 30], [0, 0], [0, -30], [20, -50], [50, -40], [40, -10], [60, 15], [45, 50], [15, 52]]
const curve = new CatmullRomCurve3(
  bends.map(([x, z]) => new Vector3(x, 0, z)),
  true,
)
const path = Polyline.fromCurve(curve)

/** A point that is `aside` to the left of the road's middle, `share` of the way round. */
function roadside(share: number, aside: number): Vector3 {
  const { position, quaternion } = path.frameAt(share * path.length)
  return position.add(new Vector3(aside, 0, 0).applyQuaternion(quaternion))
}
const shares = (count: number) => Array.from({ length: count }, (_, i) => i / count)
const road = new BufferGeometry().setFromPoints(
  [...shares(200), 1].flatMap((at) => [roadside(at, -3), roadside(at, 3)]),
)
road.setIndex(shares(200).flatMap((_, i) => [0, 2, 1, 1, 2, 3].map((corner) => 2 * i + corner)))

function Block({ size, color, ...props }: { size: Triple; color: string } & ThreeElements['mesh']) {
  return (
    <mesh {...props}>
      <boxGeometry args={size} />
      <meshLambertMaterial color={color} />
    </mesh>
  )
}

function Scenery() {
  return (
    <>
      <Block size={[400, 1, 400]} position-y={-0.55} color="#a9c98f" />
      <mesh geometry={road}>
        <meshBasicMaterial color="#6d7886" />
      </mesh>
      <Block size={[1, 3, 20]} position={[-5, 1.5, -8]} color="#e9dfcf" />
      <Block size={[1, 3, 20]} position={[4, 1.5, -8]} color="#e9dfcf" />
      <Block size={[11, 0.8, 21]} position={[-0.5, 3.4, -8]} color="#1f9e93" />
      {shares(50).map((at) => (
        <Block key={at} size={[0.1, 2.8, 0.1]} position={roadside(at, 3.3).setY(1.4)} color="#f7f3ec" />
      ))}
      {shares(24).map((at, i) => (
        <mesh key={at} position={roadside(at, i % 2 ? 11 : -12).setY(3)}>
          <coneGeometry args={[2, 6 + (i % 3), 7]} />
          <meshLambertMaterial color="#4c8f5d" flatShading />
        </mesh>
      ))}
    </>
  )
}

function Lap({ driving, ...props }: { driving: boolean } & FollowCameraProps) {
  const [scenery, car] = [useRef<Group>(null), useRef<Group>(null)]
  const collider = useCollider(scenery)
  const along = useRef(0)
  useFrame((_, seconds) => {
    if (driving) along.current = path.clamp(along.current + 14 * Math.min(seconds, 0.1))
    path.frameAt(along.current, {}, car.current!)
  })
  return (
    <>
      <FollowCamera subject={car} collider={collider} heading="subject" offset={[0, 1.2, 0]} distance={9} {...props} />
      <group ref={scenery}>
        <Scenery />
      </group>
      <group ref={car} name="car" {...path.frameAt(0)}>
        <Block size={[1.7, 0.5, 3.8]} position-y={0.55} color="#f06a2b" />
        <Block size={[1.4, 0.5, 1.7]} position={[0, 1.05, -0.3]} color="#dbe7f0" />
        {[-1.2, 1.2].map((z) => (
          <mesh key={z} position={[0, 0.35, z]} rotation-z={Math.PI / 2}>
            <cylinderGeometry args={[0.35, 0.35, 1.9]} />
            <meshLambertMaterial color="#1d2733" />
          </mesh>
        ))}
      </group>
    </>
  )
}

export function Circuit({ driving = true, ...props }: { driving?: boolean } & FollowCameraProps) {
  return (
    <Canvas
      flat
      frameloop={driving ? 'always' : 'demand'}
      camera={{ position: [3, 4, 39], fov: 55 }}
      style={{ height: '100vh', background: '#cfe4f5' }}
    >
      <fog attach="fog" args={['#cfe4f5', 40, 160]} />
      <hemisphereLight args={['white', '#b9a88f', 1.9]} />
      <directionalLight position={[4, 9, 6]} intensity={1.7} />
      <Lap driving={driving} {...props} />
    </Canvas>
  )
}
