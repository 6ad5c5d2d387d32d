import { Canvas } from '@react-three/fiber'
import { KeyframeCamera } from 'dollygrip'

const chapters = [
  { text: 'Five rings stand on a plain.', position: [12, 7, 19], lookAt: [0, 1, -6], fov: 45 },
  { text: 'From the front they are one.', position: [0, 2, 16], lookAt: [0, 2, -6], fov: 30 },
  { text: 'The way leads through them.', position: [0, 2, -4], lookAt: [0, 2, -18], fov: 75 },
  { text: 'It ends at a golden stone.', position: [0, 2.4, -14], lookAt: [0, 2, -18], fov: 60 },
  { text: 'From above, it is all a line.', position: [0, 42, -10], lookAt: [0, 0, -10], fov: 50 },
]
// A second of the track is a screen of the page. The camera rests while a section passes, and moves in the gap after it.
const keyframes = chapters.map((chapter, index) => ({ ...chapter, time: 2 * index, hold: 1 }))
const scrolled = () => scrollY / (document.documentElement.scrollHeight - innerHeight)
const card = {
  display: 'inline-block',
  margin: 16,
  padding: '12px 20px',
  borderRadius: 12,
  background: 'white',
  font: '600 22px system-ui',
}

export function ScrollStory() {
  return (
    <main style={{ display: 'grid', gap: '100vh' }}>
      <Canvas
        flat
        shadows="percentage"
        frameloop="demand"
        style={{ position: 'fixed', inset: 0, background: '#dde8f2' }}
      >
        <KeyframeCamera keyframes={keyframes} progress={scrolled} />
        <hemisphereLight args={['white', '#7a6650', 2.2]} />
        <directionalLight castShadow position={[8, 20, 10]} intensity={1.1} shadow-mapSize={2048}>
          <orthographicCamera attach="shadow-camera" args={[-20, 20, 20, -20]} />
        </directionalLight>
        <mesh receiveShadow rotation-x={-Math.PI / 2}>
          <circleGeometry args={[80, 96]} />
          <meshLambertMaterial color="#e9dfcf" />
        </mesh>
        {[0, 1, 2, 3, 4].map((i) => (
          <mesh key={i} castShadow position={[0, 2, -3 * i]}>
            <torusGeometry args={[1.8, 0.2, 16, 64]} />
            <meshLambertMaterial color={`hsl(${20 + 48 * i}, 70%, 55%)`} />
          </mesh>
        ))}
        <mesh castShadow position={[0, 2, -18]}>
          <icosahedronGeometry />
          <meshLambertMaterial color="#f4b63f" flatShading />
        </mesh>
      </Canvas>
      {chapters.map(({ text }, index) => (
        // The last section is a screen longer, as the page stops scrolling a screen before its end.
        <section key={text} style={{ height: index < chapters.length - 1 ? '100vh' : '200vh' }}>
          <h2 style={{ ...card, position: 'sticky', top: 16 }}>{text}</h2>
        </section>
      ))}
    </main>
  )
}
