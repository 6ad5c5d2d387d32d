import { Box3, PlaneGeometry, type Mesh } from 'three'
import { Canvas } from '@react-three/fiber'
import { OrbitCamera } from 'dollygrip'
import { PathEditor, type PathEditorProps, type PathShape } from 'dollygrip/editor'
import { useRef, useState } from 'react'

const heightAt = (x: number, z: number) => 0.6 + 0.45 * Math.sin(x * 0.9) * Math.cos(z * 0.8) + 0.15 * Math.sin(z * 1.7)
const hills = new PlaneGeometry(10, 8, 40, 32).rotateX(-Math.PI / 2)
const { position } = hills.attributes
for (let i = 0; i < position.count; i++) position.setY(i, heightAt(position.getX(i), position.getZ(i)))

export const trail: PathShape = {
  points: [-4, -3, -2, -1, 0, 1, 2, 3, 4].map((x) => [x, heightAt(x, 2 * Math.sin(x)), 2 * Math.sin(x)]),
}
// The view takes in some air above the hills, which leaves room for the toolbar.
const view = new Box3().setFromArray([-5, 0, -4, 5, 2, 4])

export function Trail(props: Partial<PathEditorProps>) {
  const terrain = useRef<Mesh>(null)
  const [shape, setShape] = useState(trail)
  return (
    <Canvas flat frameloop="demand" style={{ height: '100vh' }} camera={{ position: [0, 9, 10], fov: 42 }}>
      <PathEditor value={shape} onChange={setShape} surface={terrain} {...props} />
      <mesh ref={terrain} geometry={hills} position-y={-0.03}>
        <meshLambertMaterial color="#a9c98f" flatShading />
      </mesh>

      <OrbitCamera fit={view} />
      <hemisphereLight args={['white', '#b9a88f', 1.9]} />
      <directionalLight position={[4, 9, 6]} intensity={1.7} />
    </Canvas>
  )
}
