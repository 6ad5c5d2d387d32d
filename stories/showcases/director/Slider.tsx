import type { ComponentProps } from 'react'

interface SliderProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  onChange: (value: number) => void
  /** The pointer or the key is up: the time for one undo entry. */
  onChangeEnd?: () => void
}

/** The browser's own slider, which already serves mouse, touch, keys and screen readers. */
export function Slider({ onChange, onChangeEnd, ...props }: SliderProps) {
  return (
    <input
      type="range"
      min={0}
      {...props}
      onChange={({ target }) => onChange(target.valueAsNumber)}
      onPointerUp={onChangeEnd}
      onTouchEnd={onChangeEnd}
      onKeyUp={onChangeEnd}
      onBlur={onChangeEnd}
    />
  )
}
