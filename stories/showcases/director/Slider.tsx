import { useEffect, useRef, type ComponentProps } from 'react'
import { movesAHandle } from '../../parts/useHeld.js'

interface SliderProps extends Omit<ComponentProps<'input'>, 'onChange' | 'onCancel'> {
  value: number
  onChange: (value: number) => void
  /** The pointer or the key is up: the time for one undo entry. */
  onChangeEnd?: () => void
  /** Escape has called off a gesture that began at `start`. */
  onCancel: (start: number) => void
}

/** The browser's own slider, which already serves mouse, touch, keys and screen readers. */
export function Slider({ onChange, onChangeEnd, onCancel, ...props }: SliderProps) {
  const gesture = useRef<{ start: number; cancelled: boolean }>(undefined)

  // Nothing stops the browser's drag, so the rest of a cancelled one is ignored.
  function change(value: number) {
    gesture.current ??= { start: props.value, cancelled: false }
    if (!gesture.current.cancelled) onChange(value)
  }
  function end() {
    if (gesture.current?.cancelled === false) onChangeEnd?.()
    gesture.current = undefined
  }

  // Safari gives a slider no focus when it is pressed, so the key is heard on the window.
  useEffect(() => {
    function onKeyDown({ key }: KeyboardEvent) {
      if (key !== 'Escape' || !gesture.current) return
      gesture.current.cancelled = true
      onCancel(gesture.current.start)
    }
    addEventListener('keydown', onKeyDown)
    return () => removeEventListener('keydown', onKeyDown)
  })

  return (
    <input
      type="range"
      min={0}
      {...props}
      onChange={({ target }) => change(target.valueAsNumber)}
      onPointerUp={end}
      onTouchEnd={end}
      onKeyUp={({ key }) => movesAHandle(key) && end()}
      onBlur={end}
    />
  )
}
