import type { Group } from 'three'
import { Environment } from '@react-three/drei'
import { memo, useEffect, type Ref } from 'react'
import { House } from './House.js'
import { dispose, type Model } from './model.js'

/** The model, and its lights. */
export const Scene = memo(function Scene({ model: { scene }, ref }: { model: Model; ref: Ref<Group> }) {
  useEffect(() => () => scene && dispose(scene), [scene])
  return (
    <>
      <color attach="background" args={['#cfe4f5']} />
      <group ref={ref}>{scene ? <primitive object={scene} /> : <House />}</group>
      {scene && (
        <>
          <directionalLight position={[-4, 7, 6]} intensity={1.5} />
          <directionalLight position={[5, 1, -2]} intensity={0.6} />
          {/* Metal is black unless it has something to reflect. */}
          <Environment resolution={16} environmentIntensity={0.22}>
            <color attach="background" args={['#fff']} />
          </Environment>
        </>
      )}
    </>
  )
})
