import { Color, Matrix4, type InstancedMesh } from 'three'
import { Canvas, type ThreeEvent } from '@react-three/fiber'
import { onPlane, useDraggable, type Triple } from 'dollygrip'
import { useLayoutEffect, useRef, useState } from 'react'

const rows = Array.from({ length: 100 }, (_, i): Triple => [(i % 10) - 4.5, 0, Math.floor(i / 10) - 4.5])

function Crates() {
  const mesh = useRef<InstancedMesh>(null)
  const held = useRef(0)
  const [places, setPlaces] = useState(rows)
  const { ref, handlers, setValue, dragging } = useDraggable({
    constraint: onPlane(),
    defaultValue: rows[0],
    onChange: (place) => setPlaces(places.map((old, i) => (i === held.current ? place : old))),
    'aria-label': 'Crate',
  })

  useLayoutEffect(() => {
    const crates = mesh.current!
    places.forEach((place, i) => {
      crates.setMatrixAt(i, new Matrix4().makeTranslation(...place))
      crates.setColorAt(i, new Color().setHSL(i / 160, 0.6, 0.45))
    })
    crates.instanceMatrix.needsUpdate = true
    // Otherwise a crate that leaves the old bounds cannot be picked again.
    crates.computeBoundingSphere()
  }, [places])

  /** The handle goes to the nearest instance under the pointer, and then takes the press. */
  function onPointerDown(event: ThreeEvent<PointerEvent>) {
    event.stopPropagation()
    if (dragging) return
    held.current = event.instanceId!
    setValue(places[held.current])
    handlers.onPointerDown(event)
  }

  return (
    <>
      <group ref={ref} />
      <instancedMesh
        name="crates"
        ref={mesh}
        args={[undefined, undefined, rows.length]}
        {...handlers}
        onPointerDown={onPointerDown}
      >
        <boxGeometry args={[0.6, 0.6, 0.6]} />
        <meshStandardMaterial />
      </instancedMesh>
    </>
  )
}

export function Instances() {
  return (
    <Canvas style={{ height: '100vh' }} flat frameloop="demand" camera={{ position: [0, 16, 14], fov: 50 }}>
      <ambientLight intensity={1.4} />
      <directionalLight position={[3, 8, 5]} intensity={2} />
      <Crates />
    </Canvas>
  )
}
