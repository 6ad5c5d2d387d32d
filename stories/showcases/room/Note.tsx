import { Box3, Vector3, type Camera, type Object3D } from 'three'
import { Draggable, onSurface } from 'dollygrip'
import type { RefObject } from 'react'
import { Pin } from '../../parts/Pin.js'
import { Label } from '../../parts/scenery.js'
import type { Piece } from './plan.js'

interface NoteProps {
  piece: Piece
  model: RefObject<Object3D | null>
  selected: boolean
  onChange: (fields: Partial<Piece>) => void
  onChangeEnd: () => void
}

/** A pin that slides over its piece. It is a handle inside the piece's handle, so it rides along. */
export function Note({ piece: { id, kind, note }, model, selected, onChange, onChangeEnd }: NoteProps) {
  if (!note?.text) return null

  /** The label's pixel is over the pin, and above all of the piece, so that it covers neither. */
  function abovePiece(pin: Object3D, camera: Camera, { width, height }: { width: number; height: number }) {
    const tip = pin.getWorldPosition(new Vector3())
    const { min, max } = new Box3().setFromObject(model.current ?? pin).expandByPoint(tip)
    const tops = [min.x, max.x].flatMap((x) => [min.z, max.z].map((z) => new Vector3(x, max.y, z).project(camera).y))
    return [((1 + tip.project(camera).x) * width) / 2, ((1 - Math.max(...tops)) * height) / 2 - 16]
  }

  return (
    <Draggable
      name={`${id} note`}
      aria-label={`Note on the ${kind}`}
      constraint={onSurface(model, { align: true })}
      value={note.place}
      onChange={(place) => onChange({ note: { ...note, place } })}
      onChangeEnd={onChangeEnd}
    >
      {(state) => (
        <>
          <Pin size={0.5} {...state} />
          {/* It goes under the distances. */}
          <Label
            position={[0, 0.32, 0]}
            zIndexRange={[0, 0]}
            calculatePosition={abovePiece}
            className={selected ? 'tag selected' : 'tag'}
          >
            {note.text}
          </Label>
        </>
      )}
    </Draggable>
  )
}
