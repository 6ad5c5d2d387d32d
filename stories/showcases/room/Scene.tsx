import type { Group } from 'three'
import { FlyCamera, OrbitCamera, orbitPresets, type CameraController } from 'dollygrip'
import { useCollider } from 'dollygrip/collide'
import { useRef, type ReactNode, type Ref, type RefObject } from 'react'
import { Lights } from '../../parts/scenery.js'
import { Corners } from './Corners.js'
import type { Edit, Plan } from './plan.js'
import { Room } from './Room.js'
import { useCutAway, type View } from './views.js'

interface SceneProps {
  plan: Plan
  /** Which walls are cut away goes by this, so that a corner's knob keeps its height while it is dragged. */
  committed: Plan
  view: View
  controls: Ref<CameraController>
  room: RefObject<Group | null>
  edit: (change: Edit) => void
  onReshaped: () => void
  /** The pieces. */
  children: ReactNode
}

/** The room round the pieces, its lights, and the camera for a view. */
export function Scene({ plan, committed, view, controls, room, edit, onReshaped, children }: SceneProps) {
  const everything = useRef<Group>(null)
  const collider = useCollider(everything)
  const heights = useCutAway(committed.outline, view)
  return (
    <>
      <Lights />
      <directionalLight castShadow position={[3, 9, 4]} intensity={0.5} shadow-mapSize={2048} shadow-normalBias={0.03}>
        <orthographicCamera attach="shadow-camera" args={[-10, 10, 10, -10, -10, 30]} />
      </directionalLight>
      <group ref={everything}>
        <group ref={room}>
          <Room plan={plan} heights={heights} />
        </group>
        {children}
      </group>
      <Corners
        outline={plan.outline}
        // In a plan the knobs float above the tallest piece, which would hide them.
        heights={view === 'Plan' ? heights.map(() => 3) : heights}
        onChange={(outline) => edit((now) => ({ ...now, outline }))}
        onChangeEnd={onReshaped}
      />
      {view === 'Walk' ? (
        <FlyCamera ref={controls} mode="walk" collider={collider} />
      ) : (
        <OrbitCamera
          ref={controls}
          fit={room}
          edgePan
          {...(view === 'Plan' ? orbitPresets.plan : { projection: 'perspective', maxPolarAngle: 1.4 })}
        />
      )}
    </>
  )
}
