import { DoubleSide, MathUtils, NotEqualStencilFunc, Plane, Vector3, type Group, type Object3D } from 'three'
import { useThree } from '@react-three/fiber'
import { alongAxis, Draggable, type Triple } from 'dollygrip'
import { useLayoutEffect, useRef, type RefObject } from 'react'
import { colors } from '../../parts/scenery.js'
import { cutOpen } from './cutOpen.js'
import type { Model } from './model.js'

export const axes = ['x', 'y', 'z'] as const

/** Everything beyond `share` of the way across the model's bounds is cut away. */
export interface Cut {
  axis: (typeof axes)[number]
  share: number
}

function planeOf({ axis, share }: Cut, { bounds, span }: Model): Plane {
  const normal = new Vector3().setComponent(axes.indexOf(axis), -1)
  // The margin keeps a face that lies in the plane from flickering.
  return new Plane(normal, MathUtils.lerp(bounds.min[axis], bounds.max[axis], share) + 1e-5 * span)
}

interface Props {
  model: Model
  world: RefObject<Object3D | null>
  cut: Cut
  /** Whether to show the frame by which it is dragged. */
  hasFrame: boolean
  onChange: (cut: Cut) => void
}

/** Cuts `world` open with a plane. */
export function Section({ model, world, cut, hasFrame, onChange }: Props) {
  const invalidate = useThree((state) => state.invalidate)
  const counters = useRef<Group>(null)
  const plane = useRef(new Plane())

  useLayoutEffect(() => {
    plane.current.copy(planeOf(cut, model))
    invalidate()
  }, [cut, model, invalidate])

  useLayoutEffect(() => cutOpen(world.current!, plane.current, counters.current!), [model, world])

  const { min, max } = model.bounds
  const index = axes.indexOf(cut.axis)
  const depth = max[cut.axis] - min[cut.axis] || model.span
  const centre = model.bounds.getCenter(new Vector3()).setComponent(index, min[cut.axis])
  return (
    <group userData={{ dollygrip: 'widget' }}>
      <group ref={counters} />
      <group position={centre}>
        <Draggable
          constraint={alongAxis({ direction: new Vector3().setComponent(index, 1), min: 0, max: depth })}
          value={cut.share * depth}
          onChange={(distance) => onChange({ ...cut, share: distance / depth })}
          enabled={hasFrame}
          aria-label="Section plane"
          getValueText={(distance) => `${Math.round((100 * distance) / depth)}%`}
        >
          {({ hovered, dragging }) => (
            <group name="section" rotation={turns[cut.axis]}>
              <CutFaces size={2 * model.span} />
              {hasFrame && <Frame model={model} axis={cut.axis} lit={hovered || dragging} />}
            </group>
          )}
        </Draggable>
      </group>
    </group>
  )
}

const turns: Record<Cut['axis'], Triple> = { x: [0, Math.PI / 2, 0], y: [-Math.PI / 2, 0, 0], z: [0, 0, 0] }

/** It is drawn only where the plane is inside a solid. */
function CutFaces({ size }: { size: number }) {
  return (
    <mesh scale={size} renderOrder={1} raycast={() => {}}>
      <planeGeometry />
      <meshBasicMaterial color={colors.ink} side={DoubleSide} stencilWrite stencilFunc={NotEqualStencilFunc} />
    </mesh>
  )
}

/** A rectangle round the model, with a ball at each corner for a finger. */
function Frame({ model: { bounds, span }, axis, lit }: { model: Model; axis: Cut['axis']; lit: boolean }) {
  const size = bounds.getSize(new Vector3()).addScalar(span / 16)
  const width = axis === 'x' ? size.z : size.x
  const height = axis === 'y' ? size.z : size.y
  const bar = span / 160
  const material = <meshBasicMaterial color={lit ? colors.gold : colors.orange} />
  return (
    <group>
      {[-0.5, 0.5].map((side) => (
        <group key={side}>
          <mesh position-y={side * height} scale={[width, bar, bar]}>
            <boxGeometry />
            {material}
          </mesh>
          <mesh position-x={side * width} scale={[bar, height, bar]}>
            <boxGeometry />
            {material}
          </mesh>
          {[-0.5, 0.5].map((end) => (
            <mesh key={end} name={`corner ${side} ${end}`} position={[side * width, end * height, 0]} scale={span / 45}>
              <sphereGeometry />
              {material}
            </mesh>
          ))}
        </group>
      ))}
    </group>
  )
}
