import { useState } from 'react'
import type { Piece } from './plan.js'

/** The text of the selected piece's note. It is committed on Enter or on leaving the field, as one undo entry. */
export function NoteField({
  piece,
  onChangeEnd,
}: {
  piece?: Piece
  onChangeEnd: (piece: Piece, text: string) => void
}) {
  const [draft, setDraft] = useState<{ piece: Piece; text: string }>()
  function finish() {
    if (draft && draft.text !== (draft.piece.note?.text ?? '')) onChangeEnd(draft.piece, draft.text)
    setDraft(undefined)
  }
  return (
    <input
      aria-label="Note"
      placeholder="Note"
      disabled={!piece && !draft}
      value={draft?.text ?? piece?.note?.text ?? ''}
      onChange={({ target }) => setDraft({ piece: draft?.piece ?? piece!, text: target.value })}
      onBlur={finish}
      onKeyDown={({ key }) => key === 'Enter' && finish()}
    />
  )
}
