import { MathUtils, Spherical, Vector3 } from 'three'
import { Canvas } from '@react-three/fiber'
import { Draggable, OrbitCamera, type Constraint, type Triple } from 'dollygrip'
import { useState } from 'react'

/** Keeps a handle on a sphere about the origin. The value is its position. */
export function onSphere(radius: number): Constraint<Triple> {
  return {
    initial: [0, 0, radius],
    pose: (position) => ({ position }),
    clamp: (position) => new Vector3(...position).setLength(radius).toArray(),
    drag({ ray, view }, { start, point, offset }) {
      // The grabbed point moves on a sphere about `offset`, and stays on the near or the far side, where it was.
      const side = Math.sign(view.rayThrough(view.project(point)).direction.dot(new Vector3(...start)))
      const nearest = ray.closestPointToPoint(offset, new Vector3()).sub(offset)
      const depth = side * Math.sqrt(Math.max(0, radius ** 2 - nearest.lengthSq()))
      return nearest.addScaledVector(ray.direction, depth).setLength(radius).toArray()
    },
    step(position, { right, up }) {
      if (!Number.isFinite(right)) return undefined
      const { phi, theta } = new Spherical().setFromCartesianCoords(...position)
      // It stops short of each pole, past which the arrows would work backwards.
      const polarAngle = MathUtils.clamp(phi - up / 20, 0.05, Math.PI - 0.05)
      return new Vector3().setFromSphericalCoords(radius, polarAngle, theta + right / 20).toArray()
    },
  }
}

export function Globe() {
  const [sun, setSun] = useState<Triple>([1.2, 1.2, 1.058])
  return (
    <Canvas flat frameloop="demand" style={{ height: '100vh' }} camera={{ fov: 42 }}>
      <Draggable name="handle" constraint={onSphere(2)} value={sun} onChange={setSun} aria-label="Sun" occlude={false}>
        <mesh>
          <sphereGeometry args={[0.2]} />
          <meshBasicMaterial color="#f59e0b" />
        </mesh>
      </Draggable>
      <directionalLight position={sun} intensity={3} />

      <OrbitCamera fit pivot="target" />
      <ambientLight intensity={0.6} />
      <mesh>
        <torusKnotGeometry args={[0.7, 0.25, 120, 16]} />
        <meshStandardMaterial color="#1f9e93" roughness={0.3} />
      </mesh>
      <mesh>
        <sphereGeometry args={[2, 24, 12]} />
        <meshBasicMaterial color="#5b6b7f" wireframe transparent opacity={0.12} />
      </mesh>
    </Canvas>
  )
}
