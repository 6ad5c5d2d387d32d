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
  const [deleted, setDeleted] = useState<{ view: SavedView; index: number }[]>([])
  const last = deleted.at(-1)

  /** A name that is taken gets a number, so that no view is lost. */
  function freeName(wanted: string) {
    let name = wanted || 'View 1'
    for (let count = 2; views.some((view) => view.name === name); count++) name = `${wanted || 'View'} ${count}`
    return name
  }

  function add(event: SubmitEvent) {
    event.preventDefault()
    onChange([...views, { name: freeName(typed.trim()), ...capture() }])
    setTyped('')
  }

  function remove(index: number) {
    setDeleted([...deleted, { view: views[index], index }])
    onChange(views.toSpliced(index, 1))
  }

  function restore({ view, index }: (typeof deleted)[number]) {
    setDeleted(deleted.slice(0, -1))
    onChange(views.toSpliced(index, 0, { ...view, name: freeName(view.name) }))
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
      {views.map((view, index) => (
        <div key={view.name} className="row saved">
          <button onClick={() => onShow(view)}>{view.name}</button>
          <button aria-label={`Delete ${view.name}`} onClick={() => remove(index)}>
            ×
          </button>
        </div>
      ))}
      {last && (
        <div className="row saved">
          <button onClick={() => restore(last)}>Bring back “{last.view.name}”</button>
        </div>
      )}
    </>
  )
}
