import { Object3D, Vector3, type Group } from 'three'
import { Environment } from '@react-three/drei'
import { memo, useEffect, useState, type Ref } from 'react'
import { House } from './House.js'
import { dispose, type Model } from './model.js'

interface Props {
  model: Model
  /** Seen from straight above, a table and the floor are one colour unless the table casts a shadow. */
  shadows: boolean
  ref: Ref<Group>
}

/** The model, and its lights. */
export const Scene = memo(function Scene({ model, shadows, ref }: Props) {
  const { scene } = model
  useEffect(() => () => scene && dispose(scene), [scene])
  return (
    <>
      <color attach="background" args={['#cfe4f5']} />
      <group ref={ref}>{scene ? <primitive object={scene} /> : <House />}</group>
      {scene && (
        <>
          <Sun key={model.id} model={model} shadows={shadows} />
          <directionalLight position={[5, 1, -2]} intensity={0.6} />
          {/* Metal is black unless it has something to reflect. */}
          <Environment resolution={16} environmentIntensity={0.3}>
            <color attach="background" args={['#fff']} />
          </Environment>
        </>
      )}
    </>
  )
})

/** A light whose shadows cover a model of any size, wherever it is. */
function Sun({ model: { bounds, span }, shadows }: Omit<Props, 'ref'>) {
  const [target] = useState(() => new Object3D())
  return (
    <primitive object={target} position={bounds.getCenter(new Vector3())}>
      <directionalLight
        target={target}
        position={new Vector3(-3, 9, 4).setLength(span)}
        intensity={1.8}
        castShadow={shadows}
        shadow-mapSize={2048}
        shadow-bias={-0.001}
      >
        <orthographicCamera
          attach="shadow-camera"
          args={[-span / 2, span / 2, span / 2, -span / 2, span / 2, 1.5 * span]}
        />
      </directionalLight>
    </primitive>
  )
}
