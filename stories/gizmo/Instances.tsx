import { Color, Matrix4, type InstancedMesh } from 'three'
import { Canvas } from '@react-three/fiber'
import { composeTransform, OrbitCamera } from 'dollygrip'
import { TransformGizmo, type GizmoValue, type TransformGizmoProps } from 'dollygrip/editor'
import { useState } from 'react'

const grid = Array.from({ length: 1000 }, (_, i): GizmoValue => ({
  position: [2 * (i % 40) - 40, 0, 2 * Math.floor(i / 40) - 24],
  quaternion: [0, 0, 0, 1],
  scale: [1, 1, 1],
}))

const [plain, picked] = [new Color('#8593a6'), new Color('#ffc163')]

export function Instances(props: TransformGizmoProps<null, GizmoValue>) {
  const [cubes, setCubes] = useState(grid)
  const [selected, select] = useState(500)

  function place(mesh: InstancedMesh | null) {
    if (!mesh) return
    const matrix = new Matrix4()
    for (const [i, cube] of cubes.entries()) {
      mesh.setMatrixAt(i, composeTransform(cube, matrix))
      mesh.setColorAt(i, i === selected ? picked : plain)
    }
    mesh.instanceMatrix.needsUpdate = mesh.instanceColor!.needsUpdate = true
    mesh.computeBoundingSphere()
  }

  return (
    <Canvas flat frameloop="demand" style={{ height: '100vh' }} camera={{ position: [7, 9, 11], fov: 40 }}>
      <color attach="background" args={['#33383f']} />
      <hemisphereLight args={['#ffffff', '#b9a88f', 1.9]} />
      <directionalLight position={[4, 9, 6]} intensity={1.7} />
      <instancedMesh
        ref={place}
        name="cubes"
        args={[undefined, undefined, cubes.length]}
        onClick={({ intersections }) => select(intersections[0].instanceId!)}
      >
        <boxGeometry />
        <meshLambertMaterial />
      </instancedMesh>
      <TransformGizmo
        value={{ ...cubes[selected], id: selected }}
        onChange={(cube) => setCubes(cubes.with(selected, cube))}
        {...props}
      />
      <OrbitCamera />
    </Canvas>
  )
}
