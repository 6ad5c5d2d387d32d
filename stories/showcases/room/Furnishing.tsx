import type { Group } from 'three'
import { Edges } from '@react-three/drei'
import type { ThreeEvent } from '@react-three/fiber'
import { alongAxis, Draggable, onFloor, onWall, snapToItems, snapToWalls } from 'dollygrip'
import type { DraggableProps, FloorPlace, Triple } from 'dollygrip'
import { useRef } from 'react'
import { catalogue } from './catalogue.js'
import { Drawer, type Sized } from './furniture.js'
import { Note } from './Note.js'
import { sizeOf, update, type Edit, type Piece } from './plan.js'

interface FurnishingProps extends Partial<DraggableProps<FloorPlace>> {
  piece: Piece
  outline: Triple[]
  edit: (change: Edit) => void
  commit: () => void
}

const runners = alongAxis({ direction: [0, 0, 1], min: 0, max: 0.35 })

/** One piece, with its drawer and its note. The group that it is in reports where it goes. */
export function Furnishing({ piece, outline, edit, commit, ...props }: FurnishingProps) {
  const { id, kind, place, drawer = 0, isOpen } = piece
  const { Model, floor, wall } = catalogue[kind]
  const size = sizeOf(piece)
  const model = useRef<Group>(null)
  const change = (fields: Partial<Piece>) => edit(update(id, fields))
  const shape = { outline, footprint: [size[0], size[2]], span: [0, size[1]] }

  function onClick(event: ThreeEvent<MouseEvent>) {
    // Or fiber would pass the click on to a door that is behind this piece.
    event.stopPropagation()
    if (kind !== 'Door' || event.shiftKey) return
    change({ isOpen: !isOpen })
    commit()
  }

  return (
    <Draggable
      name={id}
      itemId={id}
      aria-label={kind}
      value={place && { size, ...place }}
      constraint={wall ? onWall({ ...shape, ...wall }) : onFloor({ ...shape, ...floor })}
      modifiers={kind === 'Rug' ? [snapToItems()] : [snapToWalls(), snapToItems()]}
      onClick={onClick}
      {...props}
    >
      {({ selected, hovered }) => (
        <>
          <group ref={model}>
            <Model size={size} isOpen={isOpen} />
          </group>
          {kind === 'Cabinet' && (
            <Draggable
              name={`${id} drawer`}
              aria-label="Drawer"
              constraint={runners}
              value={drawer}
              onChange={(drawer) => change({ drawer })}
              onChangeEnd={commit}
            >
              <Drawer />
            </Draggable>
          )}
          <Note piece={piece} model={model} selected={selected} onChange={change} onChangeEnd={commit} />
          {(selected || hovered) && <Highlight size={size} opacity={selected ? 1 : 0.35} />}
        </>
      )}
    </Draggable>
  )
}

/** A box round a piece. As a widget, it is no obstacle to a walker. */
function Highlight({ size, opacity }: Sized & { opacity: number }) {
  const scale = size.map((length) => length + 0.02) as Triple
  return (
    <mesh scale={scale} position-y={size[1] / 2 + 0.015} userData={{ dollygrip: 'widget' }} raycast={() => {}}>
      <boxGeometry />
      <meshBasicMaterial color="#2563eb" transparent opacity={0.12 * opacity} depthWrite={false} />
      <Edges color="#2563eb" lineWidth={2} transparent opacity={opacity} />
    </mesh>
  )
}
