import { Vector3 } from 'three'
import { Draggable, onPlane, type Triple } from 'dollygrip'
import { Knob, Label } from '../../parts/scenery.js'
import { isRoom, wallsOf } from './outline.js'

interface CornersProps {
  outline: Triple[]
  /** Of the walls. A corner's knob is on top of the higher of its two. */
  heights: number[]
  onChange: (outline: Triple[]) => void
  onChangeEnd: () => void
}

// prettier-ignore
const plot = onPlane({ grid: 0.1, polygon: [[-10, 0, -10], [10, 0, -10], [10, 0, 10], [-10, 0, 10]] })

/** A knob on each corner of the room. One that is in use shows the lengths of its walls. */
export function Corners({ outline, heights, onChange, onChangeEnd }: CornersProps) {
  const walls = wallsOf(outline)
  return outline.map((corner, i) => (
    <Draggable
      key={i}
      name={`corner ${i}`}
      aria-label={`Corner ${i + 1} of the room`}
      constraint={plot}
      modifiers={[(to) => (isRoom(outline.with(i, to)) ? to : undefined)]}
      value={corner}
      onChange={(to) => onChange(outline.with(i, to))}
      onChangeEnd={onChangeEnd}
    >
      {(state) => (
        <group position-y={Math.max(heights.at(i - 1)!, heights[i])}>
          <Knob radius={0.11} {...state} />
          {/* A finger needs more to aim at. */}
          <mesh visible={false}>
            <sphereGeometry args={[0.27, 8, 6]} />
          </mesh>
          {(state.dragging || state.focused) &&
            [walls.at(i - 1)!, walls[i]].map((wall, j) => (
              <Label key={j} position={wall.getCenter(new Vector3()).sub(walls[i].start).toArray()}>
                {wall.distance().toFixed(2)} m
              </Label>
            ))}
        </group>
      )}
    </Draggable>
  ))
}
