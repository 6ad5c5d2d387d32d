import { useFrame } from '@react-three/fiber'

/** A red ball that runs along X in a `useFrame` of its own. */
export function Runner({ ref, speed = 100, priority = 0, children, ...props }) {
  useFrame((_, delta) => void (ref.current.position.x += speed * delta), priority)
  return (
    <mesh ref={ref} castShadow {...props}>
      <sphereGeometry args={[0.3]} />
      <meshBasicMaterial color="red" toneMapped={false} />
      {children}
    </mesh>
  )
}

/** The middle of the red pixels in the frame that has just been drawn. */
export function whereDrawn(scene) {
  const canvas = scene.state.gl.domElement
  const { width, height } = canvas
  const context = new OffscreenCanvas(width, height).getContext('2d')
  context.drawImage(canvas, 0, 0)
  const { data } = context.getImageData(0, 0, width, height)
  let [x, y, count] = [0, 0, 0]
  for (let i = 0; i < width * height; i++) {
    if (data[4 * i] < 128 || data[4 * i + 1] > 100) continue
    x += (i % width) + 0.5
    y += Math.floor(i / width) + 0.5
    count++
  }
  return [x / count, y / count]
}
