import type { ComponentProps } from 'react'

/** A file input that looks like the other buttons, and says what it opens. */
export function FileButton({ children, ...input }: ComponentProps<'input'>) {
  return (
    <label className="open">
      {children}
      <input {...input} />
    </label>
  )
}
