import { Box3 } from 'three'
import { Canvas } from '@react-three/fiber'
import { OrbitCamera } from 'dollygrip'
import { PathEditor, type PathEditorProps, type PathShape } from 'dollygrip/editor'
import { useState } from 'react'

export const spiral: PathShape = {
  points: Array.from({ length: 1000 }, (_, i) => {
    const radius = Math.sqrt(i + 20) / 7.5
    return [radius * Math.cos(radius * 11), 0, radius * Math.sin(radius * 11)]
  }),
}
// The view takes in some air above the path, which leaves room for the toolbar.
const view = new Box3().setFromArray([...spiral.points.flat(), 0, 2.5, 0])

export function Spiral(props: Partial<PathEditorProps>) {
  const [shape, setShape] = useState(spiral)
  return (
    <Canvas flat frameloop="demand" style={{ height: '100vh' }} camera={{ position: [0, 10, 7], fov: 42 }}>
      <PathEditor value={shape} onChange={setShape} {...props} />
      <OrbitCamera fit={view} />
      <gridHelper args={[20, 20, '#c3ccd6', '#d9dee3']} />
    </Canvas>
  )
}
