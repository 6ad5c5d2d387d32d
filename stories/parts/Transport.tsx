import { useState, type ReactNode } from 'react'
import { Panel } from './Stage.js'

/** The props that play and scrub a rail or a keyframe camera, whose `length` may change. */
export function usePlayback(start: number, length: number) {
  const [value, onValueChange] = useState(start)
  if (value > length) onValueChange(length)
  const [playing, setPlaying] = useState(false)
  return { length, setPlaying, props: { value, onValueChange, playing, onFinish: () => setPlaying(false) } }
}

interface TransportProps {
  playback: ReturnType<typeof usePlayback>
  label: string
  unit: string
  children?: ReactNode
}

export function Transport({ playback, label, unit, children }: TransportProps) {
  const { value, onValueChange, playing } = playback.props
  return (
    <Panel>
      <button aria-pressed={playing} onClick={() => playback.setPlaying(!playing)}>
        Play
      </button>
      <input
        type="range"
        aria-label={label}
        min={0}
        max={playback.length}
        step={0.05}
        value={value}
        onChange={(event) => onValueChange(event.target.valueAsNumber)}
      />
      <output aria-live="off">
        {value.toFixed(1).padStart(4)} {unit}
      </output>
      {children}
    </Panel>
  )
}
