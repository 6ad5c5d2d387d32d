import type { ComponentProps, ReactNode } from 'react'
import './stage.css'
import { useKeysBack } from './useKeysBack.js'

/** The page round a story's canvas. `hint` says how to use it. */
export function Stage({ hint, children, className = '', ...props }: { hint: ReactNode } & ComponentProps<'div'>) {
  const keysBack = useKeysBack()
  return (
    <div className={`stage ${className}`} {...keysBack} {...props}>
      {children}
      <p className="card hint">{hint}</p>
    </div>
  )
}

export function Panel({ column, children }: { column?: boolean; children: ReactNode }) {
  return <div className={`card panel ${column ? 'column' : ''}`}>{children}</div>
}

export function Keys({ children }: { children: string }) {
  return children.split(' ').map((key) => <kbd key={key}>{key}</kbd>)
}

export function Choice<T extends string>({
  options,
  value,
  onChange,
}: {
  options: readonly T[]
  value: T
  onChange: (value: T) => void
}) {
  return (
    <div className="row">
      {options.map((option) => (
        <button key={option} aria-pressed={option === value} onClick={() => onChange(option)}>
          {option}
        </button>
      ))}
    </div>
  )
}
