'use client'
import { Quaternion, Vector3, type ColorRepresentation, type Group } from 'three'
import { useFrame } from '@react-three/fiber'
import { useRef, useState } from 'react'
import type { DragValue } from '../core/drag/DragValue.js'
import { onScreen } from '../core/screen/screenMotion.js'
import type { Triple } from '../core/math/vec.js'
import { gripHandlers } from '../react/gripHandlers.js'
import { useGrip, type GripOptions } from '../react/useGrip.js'
import { useMergedRef } from '../react/useMergedRef.js'
import type { PathShape } from './shape.js'
import { REACH } from './targets.js'

interface LiftProps extends GripOptions<PathShape> {
  value: DragValue<PathShape>
  point: Triple
  up: Vector3
  color: ColorRepresentation
}

/** Pixels from the point to the arrow, which keeps their targets apart. */
const RISE = 2.6 * REACH

/** The arrow over the selected point, which moves it along the up axis. */
export function Lift({ value, point, up, color, ...options }: LiftProps) {
  const arrow = useRef<Group>(null)
  const [active, setActive] = useState(false)
  const { grip, ref } = useGrip(value, {
    ...options,
    onStateChange: ({ hovered, dragging }) => setActive(hovered || dragging),
  })

  useFrame(() => {
    const view = grip.view()
    if (!view || !arrow.current) return
    const position = new Vector3(...point)
    const unit = view.pixelSizeAt(position)
    const shown = onScreen(view, position, up).length()
    // Seen from above it would cover the point, and could not be dragged anyway.
    const usable = shown > 0.25
    arrow.current.scale.setScalar(usable ? unit : 0)
    arrow.current.position.copy(position).addScaledVector(up, usable ? (RISE * unit) / shown : 0)
    arrow.current.updateMatrix()
    // @react-three/xr's hands would find a mesh of no size at a distance of NaN.
    Object.assign(arrow.current, { intersectChildren: usable })
  })

  return (
    <group
      {...gripHandlers(grip)}
      ref={useMergedRef<Group>(ref, arrow)}
      quaternion={new Quaternion().setFromUnitVectors(new Vector3(0, 1, 0), up)}
      userData={{ dollygrip: 'widget' }}
    >
      <mesh renderOrder={1000} scale={active ? 1.25 : 1}>
        <coneGeometry args={[7, 16, 16]} />
        <meshBasicMaterial color={color} transparent depthTest={false} toneMapped={false} fog={false} />
      </mesh>
      <mesh visible={false}>
        <sphereGeometry args={[REACH, 12, 8]} />
      </mesh>
    </group>
  )
}
