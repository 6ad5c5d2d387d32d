import { Vector3, type Line3 } from 'three'
import { Draggable, DragGroup, onPlane, type Triple } from 'dollygrip'
import { Knob, Label } from '../../parts/scenery.js'
import { inwardOf, isRoom, wallsOf } from './outline.js'

interface CornersProps {
  outline: Triple[]
  /** Of the walls. A corner's knob is on top of the higher of its two. */
  heights: number[]
  onChange: (outline: Triple[]) => void
  onChangeEnd: () => void
}

// prettier-ignore
const plot = onPlane({ grid: 0.1, polygon: [[-10, 0, -10], [10, 0, -10], [10, 0, 10], [-10, 0, 10]] })

/** A knob on each corner of the room. As a group they are one tab stop, and with no selection each moves alone. */
export function Corners({ outline, heights, onChange, onChangeEnd }: CornersProps) {
  const walls = wallsOf(outline)
  return (
    <DragGroup aria-label="Corners of the room" selected={[]} onChangeEnd={onChangeEnd}>
      {outline.map((corner, i) => (
        <Draggable
          key={i}
          name={`corner ${i}`}
          itemId={`Corner ${i + 1}`}
          constraint={plot}
          modifiers={[(to) => (isRoom(outline.with(i, to)) ? to : undefined)]}
          value={corner}
          onChange={(to) => onChange(outline.with(i, to))}
        >
          {(state) => (
            <group position-y={Math.max(heights.at(i - 1)!, heights[i])}>
              <Knob radius={0.11} {...state} />
              {/* A finger needs more to aim at. */}
              <mesh visible={false}>
                <sphereGeometry args={[0.27, 8, 6]} />
              </mesh>
              {(state.dragging || state.focused) &&
                [walls.at(i - 1)!, walls[i]].map((wall, j) => <Length key={j} wall={wall} origin={walls[i].start} />)}
            </group>
          )}
        </Draggable>
      ))}
    </DragGroup>
  )
}

/** A wall's length, written just outside it. */
function Length({ wall, origin }: { wall: Line3; origin: Vector3 }) {
  const position = wall.getCenter(new Vector3()).addScaledVector(inwardOf(wall), -0.6).sub(origin)
  return <Label position={position.toArray()}>{wall.distance().toFixed(2)} m</Label>
}
