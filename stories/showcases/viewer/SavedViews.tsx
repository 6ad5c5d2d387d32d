import { useState, type SubmitEvent } from 'react'
import type { SavedView } from './useSaved.js'

interface Props {
  views: SavedView[]
  /** What shows now. */
  capture: () => Omit<SavedView, 'name'>
  onShow: (view: SavedView) => void
  onChange: (views: SavedView[]) => void
}

export function SavedViews({ views, capture, onShow, onChange }: Props) {
  const [typed, setTyped] = useState('')

  /** A name that is taken gets a number, so that no view is lost. */
  function add(event: SubmitEvent) {
    event.preventDefault()
    const stem = typed.trim() || 'View'
    let name = typed.trim() || 'View 1'
    for (let count = 2; views.some((view) => view.name === name); count++) name = `${stem} ${count}`
    onChange([...views, { name, ...capture() }])
    setTyped('')
  }

  return (
    <>
      <form className="row" onSubmit={add}>
        <input
          aria-label="Name of the view"
          placeholder="Name"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <button>Save view</button>
      </form>
      {views.map((view) => (
        <div key={view.name} className="row saved">
          <button onClick={() => onShow(view)}>{view.name}</button>
          <button aria-label={`Delete ${view.name}`} onClick={() => onChange(views.filter((other) => other !== view))}>
            ×
          </button>
        </div>
      ))}
    </>
  )
}
