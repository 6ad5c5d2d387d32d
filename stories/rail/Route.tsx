import { Box3 } from 'three'
import { Canvas } from '@react-three/fiber'
import { OrbitCamera, PolylineDraggable } from 'dollygrip'
import { keepPlace, PathEditor, toPath, type PathEditorProps, type PathShape } from 'dollygrip/editor'
import { useState } from 'react'

// prettier-ignore
export const route: PathShape = { points: [[-4, 0, 2], [-2.5, 1, -1.5], [0.5, 0, 1.5], [2, 1, -1.5], [4, 0, 2]], smooth: true }
// The view takes in some air above the path, which leaves room for the toolbar.
const view = new Box3().setFromArray([-4.5, 0, -3, 4.5, 2, 3])

export function Route(props: Partial<PathEditorProps>) {
  const [edited, setEdited] = useState(route)
  const shape = props.value ?? edited
  // The marker remembers the shape that it was placed on, so that any edit or undo can carry it over.
  const [marker, setMarker] = useState({ along: 4.8, shape })
  if (marker.shape !== shape) setMarker({ along: keepPlace(marker.along, marker.shape, shape), shape })

  return (
    <Canvas flat frameloop="demand" style={{ height: '100vh' }} camera={{ position: [0, 7.5, 10], fov: 42 }}>
      <PathEditor value={shape} onChange={setEdited} {...props} />
      <PolylineDraggable
        name="marker"
        points={toPath(shape)}
        value={marker.along}
        onChange={(along) => setMarker({ along, shape })}
        aria-label="Marker"
      >
        <mesh>
          <sphereGeometry args={[0.2]} />
          <meshStandardMaterial color="#f06a2b" roughness={0.35} />
        </mesh>
      </PolylineDraggable>

      <OrbitCamera fit={view} />
      <hemisphereLight args={['white', '#b9a88f', 1.9]} />
      <directionalLight position={[4, 9, 6]} intensity={1.7} />
      <gridHelper args={[20, 20, '#c3ccd6', '#d9dee3']} />
    </Canvas>
  )
}
