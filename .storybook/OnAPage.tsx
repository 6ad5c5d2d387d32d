import { useEffect, useRef, useState, type ReactNode } from 'react'

/**
 * A scene in a page of text leaves the wheel and a swipe to the page until it is pressed.
 * It gives them back when the mouse leaves, or at a press elsewhere.
 */
export function OnAPage({ children }: { children: ReactNode }) {
  const [isInUse, setIsInUse] = useState(false)
  const frame = useRef<HTMLDivElement>(null)
  useEffect(() => {
    const onPress = ({ target }: PointerEvent) => frame.current!.contains(target as Node) || setIsInUse(false)
    addEventListener('pointerdown', onPress, true)
    return () => removeEventListener('pointerdown', onPress, true)
  }, [])

  return (
    <div
      ref={frame}
      className="on-a-page"
      onWheelCapture={(event) => isInUse || event.ctrlKey || event.stopPropagation()}
      onPointerDownCapture={({ pointerType }) => pointerType === 'mouse' && setIsInUse(true)}
      onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setIsInUse(false)}
    >
      {children}
      {!isInUse && (
        <button className="cover" onClick={() => setIsInUse(true)}>
          <span>Tap to try it</span>
        </button>
      )}
      {!isInUse && <small>The wheel scrolls the page until you click here</small>}
    </div>
  )
}
