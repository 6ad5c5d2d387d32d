import type { SyntheticEvent } from 'react'
import { furniture, type Kind } from './furniture.js'

/** A press drags a piece in. A click, a tap or Enter puts one in the middle of the view. */
export function Palette({ onPick }: { onPick: (kind: Kind, event: SyntheticEvent) => void }) {
  return (
    <div className="palette" role="group" aria-label="Furniture to add">
      {Object.entries(furniture).map(([kind, { size, color }]) => {
        const pick = (event: SyntheticEvent) => onPick(kind as Kind, event)
        return (
          <button key={kind} onPointerDown={pick} onClick={pick}>
            <span style={{ width: 4 + 11 * size[0], height: 4 + 8 * size[1], background: color }} />
            {kind}
          </button>
        )
      })}
    </div>
  )
}
