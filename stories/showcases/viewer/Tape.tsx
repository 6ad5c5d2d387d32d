import { Vector3, type Box3, type Object3D } from 'three'
import { Line, ScreenSizer } from '@react-three/drei'
import { useThree, type RootState } from '@react-three/fiber'
import { Draggable, onSurface, pickAt, snapToCorners, type SurfacePlace } from 'dollygrip'
import { Guides } from 'dollygrip/editor'
import { useState, type RefObject } from 'react'
import { colors, Knob, Label } from '../../parts/scenery.js'
import { formatMeters, type Model } from './model.js'

interface Props {
  model: Model
  world: RefObject<Object3D | null>
  unitsPerMeter: number
}

/** Two pins on the model, and the distance between them. */
export function Tape({ model, world, unitsPerMeter }: Props) {
  const get = useThree((state) => state.get)
  const [pins, setPins] = useState(() => [-1, 1].map((side) => placeInView(get(), side, model.bounds)))
  const [a, b] = pins.map(({ point }) => new Vector3(...point))
  const length = `${formatMeters(a.distanceTo(b) / unitsPerMeter)} m`
  return (
    <group userData={{ dollygrip: 'widget' }}>
      {pins.map((pin, i) => (
        <Draggable
          key={i}
          constraint={onSurface(world)}
          modifiers={[snapToCorners()]}
          value={pin}
          onChange={(moved) => setPins((now) => now.map((each, j) => (j === i ? moved : each)))}
          aria-label={`Pin ${i + 1}`}
          getValueText={() => `${length} from the other pin`}
        >
          {(state) => (
            <ScreenSizer name={`pin ${i + 1}`}>
              <Knob radius={9} color={colors.blue} {...state} />
            </ScreenSizer>
          )}
        </Draggable>
      ))}
      <Line points={[a, b]} color={colors.blue} lineWidth={2} depthTest={false} renderOrder={2} />
      <Label position={a.clone().lerp(b, 0.5).toArray()} className="note">
        {length}
      </Label>
      <Guides />
    </group>
  )
}

/** A place that shows to the left (-1) or the right (1) of the view's centre, or failing that a corner of the bounds. */
function placeInView(state: RootState, side: number, bounds: Box3): SurfacePlace {
  const { left, top, width, height } = state.gl.domElement.getBoundingClientRect()
  for (const share of [0.15, 0.08, 0.03]) {
    const at = { clientX: left + width * (0.5 + side * share), clientY: top + 0.6 * height }
    const hit = pickAt(new MouseEvent('click', at), state)
    if (hit) return { point: hit.point.toArray(), normal: [0, 1, 0] }
  }
  return { point: (side < 0 ? bounds.min : bounds.max).toArray(), normal: [0, 1, 0] }
}
