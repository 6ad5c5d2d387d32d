import { Hint, Keys } from '../../parts/Stage.js'

const pieceKeys = (
  <>
    <Keys>PageDown</Keys> goes to the next piece, arrows move it, <Keys>R</Keys> turns it and <Keys>O</Keys> opens it.
  </>
)

export const planHint = (
  <Hint
    mouse={
      <>
        Click a door to open it. <Keys>Shift</Keys> selects more, and <Keys>Alt</Keys> stops snapping. <Keys>Tab</Keys>{' '}
        reaches the pieces, then {pieceKeys}
      </>
    }
    touch="Tap a door to open it."
  >
    Drag pieces, or the room’s corners. Select a piece to turn or resize it.
  </Hint>
)

export const walkHint = (
  <Hint
    mouse={
      <>
        <Keys>W A S D</Keys> walk, and a click opens a door. <Keys>Tab</Keys> reaches the pieces, then {pieceKeys}
      </>
    }
    touch="The stick walks, and a tap opens a door."
  >
    Drag a piece to move it, or elsewhere to look.
  </Hint>
)
