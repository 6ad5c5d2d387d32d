import type { ComponentProps } from 'react'

/** A button that keeps the keyboard's focus when it becomes disabled, which the browser's own does not. */
export function Button({ disabled, onClick, ...props }: ComponentProps<'button'>) {
  return <button aria-disabled={disabled} onClick={disabled ? undefined : onClick} {...props} />
}
