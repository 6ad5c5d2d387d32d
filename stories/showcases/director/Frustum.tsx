import { Line } from '@react-three/drei'
import { useFrame } from '@react-three/fiber'
import type { Pose, Triple } from 'dollygrip'
import { useRef } from 'react'
import { MathUtils, type Group } from 'three'

const DEPTH = 1.6
const ASPECT = 16 / 9

const corners: Triple[] = [
  [-1, -1, -1],
  [1, -1, -1],
  [1, 1, -1],
  [-1, 1, -1],
]
const edges = corners.flatMap((corner, i): Triple[] => [[0, 0, 0], corner, corner, corners[(i + 1) % 4]])
/** A peak on the top edge, which shows which way is up. */
const peak: Triple[] = [
  [-0.3, 1, -1],
  [0, 1.5, -1],
  [0, 1.5, -1],
  [0.3, 1, -1],
]
const segments = [...edges, ...peak]

/** Shows where a pose looks, and how widely. It hides from a camera that is inside it. */
export function Frustum({ pose, color, name }: { pose: Pose; color: string; name?: string }) {
  const group = useRef<Group>(null!)
  useFrame(({ camera }) => {
    group.current.visible = camera.position.distanceTo(group.current.position) > DEPTH
  })
  const half = DEPTH * Math.tan(MathUtils.degToRad(pose.fov) / 2)
  return (
    <group
      ref={group}
      name={name}
      userData={{ dollygrip: 'widget' }}
      position={pose.position}
      quaternion={pose.quaternion}
    >
      <Line points={segments} segments scale={[half * ASPECT, half, DEPTH]} color={color} lineWidth={2} />
    </group>
  )
}
