import type { ComponentProps, ReactNode } from 'react'
import './stage.css'
import { useKeysBack } from './useKeysBack.js'

/** The page round a story's canvas. `hint` says how to use it. */
export function Stage({ hint, children, className = '', ...props }: { hint: ReactNode } & ComponentProps<'div'>) {
  const keysBack = useKeysBack()
  return (
    <div className={`stage ${className}`} {...keysBack} {...props}>
      {children}
      <p className="hint">{hint}</p>
    </div>
  )
}

/** A bar of controls below the scene, or, if it is large, beside it on a phone that is on its side. */
export function Panel({ children }: { children: ReactNode }) {
  return <div className="panel">{children}</div>
}

/** Words for everyone, and then words for a mouse and keyboard or for a touch screen, whichever the visitor has. */
export function Hint({ children, mouse, touch }: { children?: ReactNode; mouse?: ReactNode; touch?: ReactNode }) {
  return (
    <>
      {children} <span className="for-keys">{mouse}</span>
      <span className="for-fingers">{touch}</span>
    </>
  )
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
