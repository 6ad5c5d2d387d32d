import { Canvas, type ThreeElements } from '@react-three/fiber'
import { FlyCamera, type FlyCameraProps, type Triple } from 'dollygrip'
import { useCollider } from 'dollygrip/collide'
import { useRef, useState } from 'react'
import type { Group } from 'three'

type BlockProps = { from: Triple; to: Triple; color?: string } & ThreeElements['mesh']

function Block({ from, to, color = '#f3eee4', ...props }: BlockProps) {
  const [width, height, depth] = to.map((end, i) => end - from[i])
  return (
    <mesh position={[from[0] + width / 2, from[1] + height / 2, from[2] + depth / 2]} {...props}>
      <boxGeometry args={[width, height, depth]} />
      <meshLambertMaterial color={color} />
    </mesh>
  )
}

function Door() {
  const [open, setOpen] = useState(true)
  return (
    <group position={[-3.5, 0, -3]} rotation-y={open ? -2.3 : 0}>
      <Block
        name="door"
        from={[0, 0, -0.03]}
        to={[1, 2.1, 0.03]}
        color="#f06a2b"
        onClick={(event) => {
          // The camera leaves alone a click that has been prevented.
          event.nativeEvent.preventDefault()
          setOpen(!open)
        }}
      />
    </group>
  )
}

/** A hall with a counter, a room behind a door, and a gallery up a stair. */
function Hall(props: FlyCameraProps) {
  const building = useRef<Group>(null)
  const collider = useCollider(building)
  return (
    <group ref={building}>
      <FlyCamera mode="walk" clickToMove collider={collider} speed={2} {...props} />
      <Block from={[-5, -0.2, -7]} to={[5, 0, 7]} color="#c9b08c" />
      <Block from={[-5.2, 0, -7]} to={[-5, 5, 7]} />
      <Block from={[5, 0, -7]} to={[5.2, 5, 7]} />
      <Block from={[-5, 0, -7.2]} to={[5, 5, -7]} color="#9db8c9" />
      <Block from={[-5, 0, 7]} to={[5, 5, 7.2]} color="#b5c7a5" />
      <Block from={[-5, 0, -3.1]} to={[-3.5, 2.2, -3]} />
      <Block from={[-2.5, 0, -3.1]} to={[5, 0.9, -3]} />
      <Door />
      <Block from={[-5, 2.2, -7]} to={[5, 2.4, -3]} color="#a98d68" />
      <Block from={[-5, 3.3, -3.06]} to={[3.6, 3.36, -3]} color="#33414f" />
      {[-4.9, -2.8, -0.7, 1.4, 3.54].map((x) => (
        <Block key={x} from={[x, 2.4, -3.06]} to={[x + 0.06, 3.3, -3]} color="#33414f" />
      ))}
      {Array.from({ length: 12 }, (_, i) => (
        <Block key={i} from={[3.6, 0.2 * i, -3]} to={[5, 0.2 * i + 0.2, 0.6 - 0.3 * i]} color="#a98d68" />
      ))}
      <Block from={[-1.8, 0, 0.6]} to={[1.4, 0.8, 1.2]} color="#4f7d95" />
      <Block from={[-0.5, 1, -7]} to={[1.3, 1.9, -6.95]} color="#e9b949" />
      <Block from={[-2, 3.3, -7]} to={[0.4, 4.5, -6.95]} color="#c8553d" />
    </group>
  )
}

export function TapToWalk(props: FlyCameraProps) {
  return (
    <Canvas
      flat
      frameloop="demand"
      style={{ height: '100vh' }}
      camera={{ position: [0, 1.6, 6], rotation: [0, 0.1, 0], fov: 65 }}
    >
      <hemisphereLight args={['white', '#b9a88f', 2]} />
      <directionalLight position={[2, 9, 5]} intensity={1.3} />
      <Hall {...props} />
    </Canvas>
  )
}
