import type { SyntheticEvent } from 'react'
import { catalogue, type Kind } from './catalogue.js'

const icons: Record<Kind, string> = {
  Sofa: 'M4 11V6h24v5M1 11h4v4h22v-4h4v9H1zM12 6v9M20 6v9',
  Armchair: 'M10 11V5h12v6M7 11h4v4h10v-4h4v9H7z',
  Table: 'M4 8h24v3H4zM7 11v10M25 11v10',
  Chair: 'M11 2h10v11H11zM9 13h14v3H9zM11 16v6M21 16v6',
  Lamp: 'M13 2h6l3 9H10zM16 11v4M13 21v-3a3 3 0 0 1 6 0v3z',
  Door: 'M10 2h12v20H10zM18 13h1',
  Window: 'M7 4h18v16H7zM16 4v16M7 12h18',
  Worktop: 'M6 6h20v3H6zM7 9h18v12H7zM16 9v12M11 12h1M20 12h1',
  'Wall cabinet': 'M7 3h18v12H7zM16 3v12M11 12h1M20 12h1M4 21h24',
  Sink: 'M6 10h20v11H6zM11 10v4h10v-4M16 10V5a2 2 0 0 1 4 0',
  Cooker: 'M8 6h16v15H8zM11 12h10v6H11zM11 9h10M10 4h4M18 4h4',
  Fridge: 'M10 2h12v20H10zM10 14h12M13 8v3M13 17v2',
  Cabinet: 'M5 7h22v13H5zM8 10h16v5H8zM15 12.5h2',
  Bed: 'M3 6v15M3 13h26v5H3zM29 18v3M6 13v-3h7v3',
  Plant: 'M12 15h8l-1 7h-6zM16 15v-3M16 12a5 5 0 1 1 .01 0z',
  Rug: 'M8 8h21l-5 11H3zM11 11h13l-3 5H8z',
  Fireplace: 'M6 5h20v3H6zM8 8h16v13h-4v-8h-8v8H8z',
}

/** A press drags a piece in. A click, a tap or Enter puts one in the middle of the view. */
export function Palette({ onPick }: { onPick: (kind: Kind, event: SyntheticEvent) => void }) {
  return (
    <div className="palette" role="group" aria-label="Pieces to add">
      {(Object.keys(catalogue) as Kind[]).map((kind) => (
        <button key={kind} onPointerDown={(event) => onPick(kind, event)} onClick={(event) => onPick(kind, event)}>
          <svg viewBox="0 0 32 24" aria-hidden>
            <path d={icons[kind]} />
          </svg>
          {kind}
        </button>
      ))}
    </div>
  )
}
