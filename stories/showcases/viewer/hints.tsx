import { Hint, Keys } from '../../parts/Stage.js'
import type { Mode } from './ViewerCamera.js'

/** How to move in a mode. Only the sample has doors that open. */
export function ModeHint({ mode, hasDoors }: { mode: Mode; hasDoors: boolean }) {
  const orDoor = hasDoors && ', or a door to open it'
  if (mode === 'walk') {
    return (
      <Hint
        mouse={
          <>
            Click a floor to walk there{orDoor}. <Keys>W A S D</Keys> walk too.
          </>
        }
        touch={<>Tap a floor to walk there{orDoor}.</>}
      >
        Drag to look.
      </Hint>
    )
  }
  if (mode === 'fly') {
    return (
      <Hint
        mouse={
          <>
            <Keys>W A S D</Keys> fly, and <Keys>R F</Keys> go up and down.
          </>
        }
        touch="The stick flies."
      >
        Drag to look.
      </Hint>
    )
  }
  return (
    <Hint
      mouse={<>scroll to zoom. Double-click a floor to stand on it{hasDoors && ', or click a door to open it'}.</>}
      touch={<>pinch to zoom. Double-tap a floor to stand on it{hasDoors && ', or tap a door to open it'}.</>}
    >
      Drag to {mode === 'plan' ? 'pan' : 'orbit'}, and
    </Hint>
  )
}

export const tapeHint = (
  <Hint
    mouse={
      <>
        Hold <Keys>Alt</Keys> to place one freely.
      </>
    }
  >
    Drag the pins, which snap to corners and edges.
  </Hint>
)
