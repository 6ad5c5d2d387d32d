import type { Group } from 'three'
import {
  Draggable,
  onFloor,
  onSurface,
  snapToItems,
  snapToWalls,
  type DraggableProps,
  type FloorPlace,
} from 'dollygrip'
import { useRef } from 'react'
import { Pin } from '../../parts/Pin.js'
import { Label } from '../../parts/scenery.js'
import { furniture } from './furniture.js'
import type { Piece } from './plan.js'
import { obstacles, outline } from './Room.js'

interface FurnishingProps extends Pick<DraggableProps<FloorPlace>, 'pickUp' | 'onDragEnd'> {
  piece: Piece
  onNoteChange: (note: Piece['note']) => void
  onNoteChangeEnd: (note: Piece['note']) => void
}

/** One piece of furniture, with its note. The note is a handle inside the piece's handle, so it rides along. */
export function Furnishing({
  piece: { id, kind, place, note },
  onNoteChange,
  onNoteChangeEnd,
  ...rest
}: FurnishingProps) {
  const { Model, size } = furniture[kind]
  const model = useRef<Group>(null)
  const isRug = kind === 'Rug'
  return (
    <Draggable
      name={id}
      itemId={id}
      aria-label={kind}
      value={place}
      constraint={onFloor({ outline, obstacles, footprint: size, solid: !isRug })}
      modifiers={isRug ? [snapToItems()] : [snapToWalls(), snapToItems()]}
      {...rest}
    >
      {({ selected, hovered }) => (
        <>
          <group ref={model}>
            <Model />
          </group>
          <mesh
            visible={selected || hovered}
            position-y={isRug ? 0.003 : 0.02}
            rotation-x={-Math.PI / 2}
            userData={{ dollygrip: 'widget' }}
            raycast={() => {}}
          >
            <planeGeometry args={[size[0] + 0.12, size[1] + 0.12]} />
            <meshBasicMaterial color="#2563eb" transparent opacity={selected ? 0.75 : 0.25} />
          </mesh>
          {note?.text && (
            <Draggable
              name={`${id} note`}
              aria-label={`Note on the ${kind}`}
              constraint={onSurface(model, { align: true })}
              value={note.place}
              onChange={(place) => onNoteChange({ ...note, place })}
              onChangeEnd={(place) => onNoteChangeEnd({ ...note, place })}
            >
              {(state) => (
                <>
                  <Pin size={0.5} {...state} />
                  <Label position={[0, 0.24, 0]} className="note">
                    {note.text}
                  </Label>
                </>
              )}
            </Draggable>
          )}
        </>
      )}
    </Draggable>
  )
}
