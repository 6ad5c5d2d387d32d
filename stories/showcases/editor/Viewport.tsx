import type { BufferGeometry, Group } from 'three'
import { Canvas } from '@react-three/fiber'
import { OrbitCamera, OrderedTransform, type CameraController, type TransformOrder, type Triple } from 'dollygrip'
import { TransformGizmo, type GizmoValue, type TransformGizmoProps } from 'dollygrip/editor'
import { createRef, useImperativeHandle, useRef, useState, type Ref } from 'react'

export interface Thing {
  name: string
  /** The name of the thing that it stands on. */
  parent?: string
  geometry: BufferGeometry
  color: string
  transform: GizmoValue & { order: TransformOrder; pivot: Triple }
}

interface ViewportProps {
  things: Thing[]
  selected: Thing[]
  gizmo: Pick<TransformGizmoProps, 'translate' | 'rotate' | 'scale' | 'space' | 'step'>
  onPick: (name: string | undefined, adds: boolean) => void
  onChange: (values: GizmoValue[]) => void
  onChangeEnd: (values: GizmoValue[]) => void
  ref?: Ref<{ frame(): void }>
}

export function Viewport({ things, selected, gizmo, onPick, onChange, onChangeEnd, ref }: ViewportProps) {
  const camera = useRef<CameraController>(null)
  const everything = useRef<Group>(null)
  const [refs] = useState(() => new Map(things.map(({ name }) => [name, createRef<Group>()])))
  const refsOf = (some: Thing[]) => some.map(({ name }) => refs.get(name)!)
  useImperativeHandle(ref, () => ({
    frame: () => void camera.current?.fit(refsOf(selected.length ? selected : things), { padding: 0.25 }),
  }))

  const thingsOn = (parent?: string) =>
    things
      .filter((thing) => thing.parent === parent)
      .map((thing) => (
        <OrderedTransform key={thing.name} name={thing.name} ref={refs.get(thing.name)} {...thing.transform}>
          <mesh
            geometry={thing.geometry}
            onClick={(event) => {
              event.stopPropagation()
              onPick(thing.name, event.shiftKey)
            }}
          >
            <meshLambertMaterial color={selected.includes(thing) ? '#ffc163' : thing.color} />
          </mesh>
          {thingsOn(thing.name)}
        </OrderedTransform>
      ))

  return (
    <Canvas
      flat
      frameloop="demand"
      camera={{ position: [7, 6.5, 11], fov: 40 }}
      onPointerMissed={({ shiftKey }) => onPick(undefined, shiftKey)}
    >
      <color attach="background" args={['#33383f']} />
      <hemisphereLight args={['#ffffff', '#6b6257', 1.6]} />
      <directionalLight position={[3, 9, 6]} intensity={1.6} />
      <gridHelper args={[30, 30, '#6a727d', '#474d56']} />
      <group ref={everything}>{thingsOn()}</group>
      <TransformGizmo
        {...gizmo}
        object={refsOf(selected)}
        value={selected.map(({ transform }) => transform)}
        onChange={onChange}
        onChangeEnd={onChangeEnd}
      />
      <OrbitCamera ref={camera} fit={everything} />
    </Canvas>
  )
}
