import { KeyboardControls, useKeyboardControls } from '@react-three/drei'
import { Canvas, invalidate, useFrame } from '@react-three/fiber'
import { FollowCamera, TouchStick, type FollowCameraProps, type Triple } from 'dollygrip'
import { createWalker, useCollider } from 'dollygrip/collide'
import { useMemo, useRef, useState, type ReactNode } from 'react'
import { Vector3, type Group } from 'three'

const SPEED = 2.6
const START: Triple = [2.4, 0, 1.6]
const keyMap = Object.entries({ ahead: 'KeyW', back: 'KeyS', left: 'KeyA', right: 'KeyD', jump: 'Space' }).map(
  ([name, code]) => ({ name, keys: [code] }),
)

/** A `<TouchStick>` drives anything that has `setInput`. */
function createStick() {
  const tilt = new Vector3()
  function setInput({ move = [0, 0, 0] }: { move?: readonly number[] }) {
    tilt.fromArray(move)
    invalidate()
  }
  return { tilt, setInput }
}

function Figure() {
  return (
    <>
      <mesh position-y={0.6} castShadow>
        <capsuleGeometry args={[0.2, 0.8, 6, 20]} />
        <meshLambertMaterial color="#3d7be0" />
      </mesh>
      <mesh position-y={1.36} castShadow>
        <sphereGeometry args={[0.16]} />
        <meshLambertMaterial color="#f3c9a0" />
      </mesh>
      <mesh position={[0, 0.85, -0.2]} castShadow>
        <boxGeometry args={[0.28, 0.36, 0.14]} />
        <meshLambertMaterial color="#f06a2b" />
      </mesh>
    </>
  )
}

function Walk({ tilt, children, ...props }: { tilt: Vector3; children: ReactNode } & FollowCameraProps) {
  const [model, hero] = [useRef<Group>(null), useRef<Group>(null)]
  const collider = useCollider(model)
  const walker = useMemo(() => createWalker(collider), [collider])
  const [, getKeys] = useKeyboardControls()

  useFrame(({ camera }, delta) => {
    const seconds = Math.min(delta, 0.05)
    const { ahead, back, left, right, jump } = getKeys()
    const push = new Vector3(+right - +left + tilt.x, 0, +back - +ahead - tilt.z).clampLength(0, 1)
    const { x, z } = new Vector3(1, 0, 0).applyQuaternion(camera.quaternion)
    push.applyAxisAngle(camera.up, Math.atan2(-z, x))
    const { position, rotation } = hero.current!
    const before = position.clone()
    const { grounded } = walker.move(position, push.clone().multiplyScalar(SPEED * seconds), seconds, { jump })
    if (push.lengthSq()) rotation.y = Math.atan2(push.x, push.z)
    // With its back to a wall, the figure would fill the picture.
    hero.current!.visible = camera.position.distanceTo(position.clone().setY(position.y + 1.4)) > 0.55
    if (push.lengthSq() || !grounded || !position.equals(before)) invalidate()
  })

  return (
    <>
      <FollowCamera subject={hero} collider={collider} offset={[-0.4, 1.5, 0]} distance={2.5} autoFocus {...props} />
      <group ref={model}>{children}</group>
      <group ref={hero} name="hero" position={START} rotation-y={Math.PI}>
        <Figure />
      </group>
    </>
  )
}

const yard = (
  <>
    <hemisphereLight args={['white', '#b9a88f', 2.5]} />
    {[
      [30, 0.2, 30],
      [1, 5, 8],
      [8, 1, 1],
    ].map((size, i) => (
      <mesh key={i} position-y={-0.1}>
        <boxGeometry args={size as Triple} />
        <meshLambertMaterial color={['#a9c98f', '#f3eee4', '#d9b382'][i]} />
      </mesh>
    ))}
  </>
)

/** Its children are the model to walk through, with its lights. */
export function ThirdPerson({ children = yard, ...props }: { children?: ReactNode } & FollowCameraProps) {
  const [stick] = useState(createStick)
  return (
    <div style={{ position: 'relative', height: '100dvh', background: '#cfe4f5' }}>
      <KeyboardControls map={keyMap} onChange={() => invalidate()}>
        <Canvas flat shadows="percentage" frameloop="demand" camera={{ position: [2, 2.1, 4], fov: 60 }}>
          <Walk tilt={stick.tilt} {...props}>
            {children}
          </Walk>
        </Canvas>
      </KeyboardControls>
      <TouchStick controls={stick} />
    </div>
  )
}
