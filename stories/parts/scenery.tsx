import { Html } from '@react-three/drei'
import { useThree, type ThreeElements } from '@react-three/fiber'
import type { HandleState, Triple } from 'dollygrip'
import { useMemo, type ComponentProps } from 'react'

export const colors = {
  ink: '#1d2733',
  track: '#5b6b7f',
  faint: '#c3ccd6',
  orange: '#f06a2b',
  gold: '#f4b63f',
  teal: '#1f9e93',
  blue: '#3d7be0',
  violet: '#8b6ad8',
  sand: '#e9dfcf',
}

export function Lights() {
  return (
    <>
      <hemisphereLight args={['#ffffff', '#b9a88f', 1.9]} />
      <directionalLight position={[4, 9, 6]} intensity={1.7} />
    </>
  )
}

export function Ground({ size = 20, ...props }: { size?: number } & ThreeElements['gridHelper']) {
  return <gridHelper args={[size, size, colors.faint, '#d9dee3']} {...props} />
}

type MeshProps = Omit<ThreeElements['mesh'], 'args'>

export function Block({ size, color, ...props }: { size: Triple; color: string } & MeshProps) {
  return (
    <mesh castShadow receiveShadow {...props}>
      <boxGeometry args={size} />
      <meshLambertMaterial color={color} />
    </mesh>
  )
}

/** A ball that swells under the pointer, and glows while it is dragged. */
export function Knob({
  radius = 0.25,
  color = colors.orange,
  hovered,
  dragging,
  position,
}: { radius?: number; color?: string; position?: Triple } & Partial<HandleState>) {
  return (
    <mesh position={position} scale={hovered || dragging ? 1.2 : 1}>
      <sphereGeometry args={[radius, 32, 16]} />
      <meshStandardMaterial color={color} roughness={0.35} emissive={color} emissiveIntensity={dragging ? 0.6 : 0.15} />
    </mesh>
  )
}

export function Label({ className = '', ...props }: { position: Triple } & ComponentProps<typeof Html>) {
  // drei's first <Html> in a canvas stays empty unless its portal is fixed.
  const canvas = useThree((state) => state.gl.domElement)
  const portal = useMemo(() => ({ current: canvas.parentElement! }), [canvas])
  return (
    <Html
      portal={portal}
      center
      className={`label ${className}`}
      zIndexRange={[9, 0]}
      pointerEvents="none"
      {...props}
    />
  )
}
