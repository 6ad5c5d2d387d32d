import { Canvas } from '@react-three/fiber'
import { KeyframeCamera } from 'dollygrip'

const chapters = [
  { text: 'Five rings stand on a plain.', position: [11, 6, 15], lookAt: [0, 1, -6], fov: 45 },
  { text: 'From the front they are one.', position: [0, 2, 16], lookAt: [0, 2, -6], fov: 24 },
  { text: 'The way leads through them.', position: [0, 2, -4], lookAt: [0, 2, -18], fov: 75 },
  { text: 'It ends at a golden stone.', position: [0, 2.4, -14], lookAt: [0, 2, -18], fov: 60 },
  { text: 'From above, it is all a line.', position: [0, 30, -8], lookAt: [0, 0, -8], fov: 50 },
]
const keyframes = chapters.map((chapter, index) => ({ ...chapter, time: index }))
const scrolled = () => scrollY / (document.documentElement.scrollHeight - innerHeight)
const card = { margin: 16, padding: '12px 20px', borderRadius: 12, background: 'white', font: '600 22px system-ui' }

export function ScrollStory() {
  return (
    <main>
      <Canvas flat frameloop="demand" style={{ position: 'fixed', inset: 0, background: '#dde8f2' }}>
        <KeyframeCamera keyframes={keyframes} progress={scrolled} />
        <hemisphereLight args={['white', '#7a6650', 3]} />
        <gridHelper args={[120, 60, '#b4bfcb', '#b4bfcb']} />
        {[0, 1, 2, 3, 4].map((i) => (
          <mesh key={i} position={[0, 2, -3 * i]}>
            <torusGeometry args={[1.8, 0.2, 16, 64]} />
            <meshLambertMaterial color={`hsl(${20 + 48 * i}, 70%, 55%)`} />
          </mesh>
        ))}
        <mesh position={[0, 2, -18]}>
          <icosahedronGeometry />
          <meshLambertMaterial color="#f4b63f" flatShading />
        </mesh>
      </Canvas>
      {chapters.map(({ text }) => (
        <section key={text} style={{ position: 'relative', height: '100vh', display: 'flex', alignItems: 'end' }}>
          <h2 style={card}>{text}</h2>
        </section>
      ))}
    </main>
  )
}
