// The README's dragging example, or with a query, the same scene under a camera with that `look`.
import { Vector3 } from 'three'
import { _roots, Canvas } from '@react-three/fiber'
import { alongAxis, Draggable, FlyCamera } from 'dollygrip'
import { createRoot } from 'react-dom/client'
import Readme from '../../../README.md?example=PolylineDraggable'

const look = location.search.slice(1)
const heard = { errors: [] }
addEventListener('error', ({ message }) => heard.errors.push(message))
addEventListener('unhandledrejection', ({ reason }) => heard.errors.push(`${reason}`))
addEventListener('pointermove', ({ clientX, clientY }) => (heard.pointer = [clientX, clientY]), true)

const Scene = () => (
  <Canvas style={{ height: '100vh' }}>
    <FlyCamera
      look={look}
      onSpeedChange={(speed) => (heard.speed = speed)}
      onLockChange={(locked) => (heard.locked = locked)}
    />
    <Draggable
      constraint={alongAxis({ direction: [1, 0, 0], min: 0, max: 9 })}
      onChangeEnd={(value) => (heard.committed = value)}
    >
      <mesh>
        <sphereGeometry args={[0.3]} />
      </mesh>
    </Draggable>
  </Canvas>
)
createRoot(document.getElementById('root')).render(look ? <Scene /> : <Readme />)

/** All that the tests look at. */
window.report = () => {
  const { camera, gl, size } = [..._roots.values()][0]?.store.getState() ?? {}
  const slider = document.querySelector('[type=range]')
  if (!gl?.info.render.frame || !slider) return heard
  return {
    ...heard,
    frame: gl.info.render.frame,
    centre: [size.width / 2, size.height / 2],
    unit: (new Vector3(1, 0, 0).project(camera).x * size.width) / 2,
    position: camera.position.toArray(),
    facing: camera.getWorldDirection(new Vector3()).toArray(),
    value: parseFloat(slider.getAttribute('aria-valuetext')),
    note: document.querySelector('[aria-label=Note]').value,
    scrollY,
  }
}
