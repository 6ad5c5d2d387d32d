import { Box3, BufferGeometry, DoubleSide, Vector3, type Group, type Mesh } from 'three'
import { Line } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import { Draggable, FollowCamera, OrbitCamera, type CameraController } from 'dollygrip'
import { useEffect, useMemo, useRef, useState } from 'react'
import { Alert } from '../../parts/Alert.js'
import { FileButton } from '../../parts/FileButton.js'
import { colors, Ground, Knob, Lights } from '../../parts/scenery.js'
import { Hint, Keys, Panel, Stage } from '../../parts/Stage.js'
import { UndoButtons } from '../../parts/UndoButtons.js'
import { useFile } from '../../parts/useFile.js'
import { useHistory } from '../../parts/useHistory.js'
import { LEAST_CLIMB } from './measure.js'
import { onRoute } from './onRoute.js'
import { readRoutes } from './readRoutes.js'
import { Route } from './Route.js'

/** A made-up hike, which crosses itself twice. */
const hike = new Route('Ridge loop', [
  Array.from({ length: 400 }, (_, i) => {
    const a = i / 66
    const east = -1500 * Math.cos(a) + 60 * Math.sin(17 * a)
    const south = 800 * Math.sin(3 * a) + 50 * Math.cos(13 * a)
    return {
      place: [14 + east / 77_000, 46 - south / 111_000],
      height: 1100 - 330 * Math.cos(a) + 35 * Math.sin(9 * a),
    }
  }),
])

const FROM_THE_SOUTH = [0.1, 0.7, 1]

const hint = (
  <Hint
    mouse={
      <>
        Drag the marker, click the route, or <Keys>Tab</Keys> to the marker and use the arrows. Drop a GPX or GeoJSON
        file here to see your own.
      </>
    }
    touch="Drag the marker or tap the route. Open a GPX or GeoJSON file to see your own."
  />
)

function describe(route: Route, along: number): string {
  const isShort = route.metres < 1000
  const figure = (metres: number) => (isShort ? metres.toFixed(1) : (metres / 1000).toFixed(2))
  const elevation = route.hasElevation ? `elevation ${route.path.pointAt(along).y.toFixed(0)} m` : 'no elevation'
  return `${figure(route.metresAt(along))} of ${figure(route.metres)} ${isShort ? 'm' : 'km'} · ${elevation}`
}

/** The route's legs as pairs of points, and a curtain that drops from them to the ground. */
function lay({ lines }: Route) {
  const legs = lines.flatMap((line) => line.slice(1).flatMap((point, i) => [line[i], point]))
  const box = new Box3().setFromPoints(legs)
  const size = box.getSize(new Vector3()).length() || 1
  const floor = box.min.y - size / 50
  const curtain = new BufferGeometry().setFromPoints(legs.flatMap((point) => [point, point.clone().setY(floor)]))
  curtain.setIndex(legs.flatMap((_, i) => (i % 2 ? [] : [0, 1, 2, 1, 3, 2].map((corner) => 2 * i + corner))))
  return { legs, curtain, size, foot: box.getCenter(new Vector3()).setY(floor) }
}

interface ScrubberProps {
  route: Route
  history: ReturnType<typeof useHistory<number>>
  following: boolean
}

/** The route stays in metres, and a parent group scales it to the grid. Each new one is framed, as it is when Follow ends. */
function Scrubber({ route, history, following }: ScrubberProps) {
  const { legs, curtain, size, foot } = useMemo(() => lay(route), [route])
  useEffect(() => () => curtain.dispose(), [curtain])
  const camera = useRef<CameraController>(null)
  const drawn = useRef<Mesh>(null)
  useEffect(() => {
    if (!following) void camera.current!.fit(drawn, { direction: FROM_THE_SOUTH, padding: 0.1 })
  }, [route, following])
  const marker = useRef<Group>(null)
  const scale = 10 / size
  return (
    <>
      <OrbitCamera ref={camera} enabled={!following} />
      <FollowCamera enabled={following} subject={marker} distance={4} minDistance={0.5} />
      <group scale={scale} position={foot.clone().multiplyScalar(-scale)}>
        <Line name="route" segments points={legs} color={colors.teal} lineWidth={3} />
        <mesh ref={drawn} geometry={curtain}>
          <meshBasicMaterial color={colors.teal} transparent opacity={0.16} side={DoubleSide} depthWrite={false} />
        </mesh>
        <Draggable
          ref={marker}
          name="handle"
          constraint={onRoute(route)}
          value={history.value}
          onChange={history.preview}
          onChangeEnd={history.commit}
          clickToMove
          aria-label="Place on the route"
          getValueText={(along) => describe(route, along)}
        >
          {(state) => <Knob radius={0.18 / scale} {...state} />}
        </Draggable>
      </group>
    </>
  )
}

export function RouteScrubber() {
  const { result: routes = [hike], error, dismiss, input, dropZone } = useFile(readRoutes)
  const history = useHistory(0)
  const [route, setRoute] = useState(hike)
  const [following, setFollowing] = useState(false)
  function show(next: Route) {
    setRoute(next)
    setFollowing(false)
    history.reset()
  }
  if (!routes.includes(route)) show(routes[0])

  return (
    <Stage {...dropZone} hint={hint}>
      <Canvas flat frameloop="demand" camera={{ position: [1, 7.5, 10.5], fov: 42 }}>
        <Lights />
        <Ground />
        <Scrubber route={route} history={history} following={following} />
      </Canvas>
      <Panel>
        {/* A read-out that grew could wrap the panel, and resize the scene in mid-drag. */}
        <output style={{ minWidth: 'min(44ch, 100%)' }}>{describe(route, history.value)}</output>
        <span title={`Rises of under ${LEAST_CLIMB} m are left out`}>
          {route.hasElevation && `${route.climb.toFixed(0)} m of climb in all`}
        </span>
        <button aria-pressed={following} onClick={() => setFollowing(!following)}>
          Follow
        </button>
        <UndoButtons {...history} />
        <select
          aria-label="Route"
          style={{ maxWidth: 160 }}
          value={routes.indexOf(route)}
          onChange={(event) => show(routes[Number(event.target.value)])}
        >
          {routes.map(({ name }, i) => (
            <option key={i} value={i}>
              {name}
            </option>
          ))}
        </select>
        <FileButton {...input} accept=".gpx,.geojson,.json" aria-label="Open a GPX or GeoJSON file">
          Open
        </FileButton>
        {route.hasElevation && route.missingHeights > 0 && (
          <small>
            Heights that are missing or marked as no data ({route.missingHeights}) are estimated from their neighbours.
          </small>
        )}
        <Alert onDismiss={dismiss}>{error}</Alert>
      </Panel>
    </Stage>
  )
}
