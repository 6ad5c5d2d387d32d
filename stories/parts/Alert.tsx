/** What went wrong, if anything, with a button to put it away where that makes sense. */
export function Alert({ children, onDismiss }: { children?: string; onDismiss?: () => void }) {
  if (!children) return null
  return (
    <div className="row message">
      <p role="alert">{children}</p>
      {onDismiss && <button onClick={onDismiss}>Dismiss</button>}
    </div>
  )
}
