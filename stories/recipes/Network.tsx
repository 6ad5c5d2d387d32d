import { Vector3, type Vector2 } from 'three'
import { Line } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import { Draggable, nearestOnScreen, Polyline, type Constraint, type ScreenView, type Triple } from 'dollygrip'

// prettier-ignore
const junctions: Triple[] = [[-2, 0, 0], [0, 0, 0], [2, 0, 0], [0, 2, 0], [2, 2, 0], [-2, -2, 0], [1, -2, 0]]
// prettier-ignore
const links = [[0, 1], [1, 2], [1, 3], [3, 4], [4, 2], [0, 5], [5, 6], [6, 1]]
const roads = links.map((ends) => new Polyline(ends.map((end) => junctions[end])))

type Place = { road: number; along: number }

const pointOf = ({ road, along }: Place) => roads[road].pointAt(along)

/** Moves towards a pixel. Within 30 px of a junction, it turns onto the road that comes nearest to that pixel. */
function travel(from: Place, pixel: Vector2, view: ScreenView): Place {
  const nearestOn = (road: number) => ({
    road,
    ...(nearestOnScreen(roads[road], { pixel, view }) ?? { along: from.along, distance: Infinity }),
  })
  const here = nearestOn(from.road)
  const passed = [from, here].map((place) => view.project(pointOf(place)))
  const isNear = (end: number) => passed.some((at) => at.distanceTo(view.project(new Vector3(...junctions[end]))) < 30)
  const reached = links[from.road].filter(isNear)
  const turns = links.flatMap((ends, road) => (ends.some((end) => reached.includes(end)) ? [nearestOn(road)] : []))
  const [{ road, along }] = [here, ...turns].sort((a, b) => a.distance - b.distance)
  return { road, along }
}

const onNetwork: Constraint<Place> = {
  initial: { road: 0, along: 0.5 },
  pose: (place) => ({ position: pointOf(place) }),
  drag: ({ pixel, view }, { value, pixelOffset }) => travel(value, pixel.clone().sub(pixelOffset), view),
  step(place, { right, up, view }) {
    if (!Number.isFinite(right)) return undefined
    return travel(place, view.project(pointOf(place)).add({ x: 12 * right, y: -12 * up }), view)
  },
}

export function Network() {
  return (
    <Canvas style={{ height: '100vh' }} flat frameloop="demand" camera={{ position: [0, 0, 11], fov: 50 }}>
      <Line segments points={links.flat().map((end) => junctions[end])} color="#8a99ab" lineWidth={8} />
      <Draggable
        name="marker"
        constraint={onNetwork}
        aria-label="Marker"
        getValueText={({ road, along }) => `Road ${road + 1}, at ${along.toFixed(1)}`}
      >
        <mesh>
          <sphereGeometry args={[0.25]} />
          <meshBasicMaterial color="#ea580c" />
        </mesh>
      </Draggable>
    </Canvas>
  )
}
