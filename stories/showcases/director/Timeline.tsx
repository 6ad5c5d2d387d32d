import { Fragment, type CSSProperties } from 'react'
import { departureOf, retime, setHold, setLoopEnd } from './shot.js'
import { Slider } from './Slider.js'
import type { Editor } from './useEditor.js'

/** A ruler with the playhead, a lane of keyframes and a lane of their holds. Each grip is the thumb of a slider. */
export function Timeline({ editor }: { editor: Editor }) {
  const { shot, committed, time, selected, preview } = editor
  // It has room to spare, and keeps its scale until a drag has ended.
  const end = committed.duration ?? departureOf(committed.keyframes.at(-1)!)
  const length = 4 * Math.ceil((1.1 * end + 1) / 4)
  const place = (seconds: number, width = 0) =>
    ({ '--at': seconds / length, '--width': width / length }) as CSSProperties
  const grip = { max: length, step: 0.1, onChangeEnd: editor.finish, onCancel: editor.cancel }
  const tick = 2 ** Math.ceil(Math.log2(length / 10))
  const ticks = Array.from({ length: Math.ceil(length / tick) }, (_, i) => i * tick)

  return (
    <div className="timeline" role="group" aria-label="Timeline">
      {ticks.map((seconds) => (
        <span key={seconds} className="tick" style={place(seconds)} aria-hidden>
          {seconds}
        </span>
      ))}
      <span className="playhead" style={place(time)} />
      <Slider
        className="ruler"
        aria-label="Playhead"
        max={length}
        step={0.05}
        value={time}
        onChange={editor.scrub}
        onCancel={editor.scrub}
      />

      {shot.keyframes.map((keyframe, index) => {
        const state = index === selected ? 'selected' : ''
        const select = { onFocus: () => editor.select(index), onPointerDown: () => editor.select(index) }
        return (
          <Fragment key={index}>
            <span className={`bar ${state}`} style={place(keyframe.time, keyframe.hold)} />
            <Slider
              {...grip}
              {...select}
              className={`arrival ${state}`}
              aria-label={`Time of keyframe ${index + 1}`}
              value={keyframe.time}
              onChange={(seconds) => preview(retime(shot, index, seconds), index)}
            />
            <span className={`number ${state}`} style={place(keyframe.time)} aria-hidden>
              {index + 1}
            </span>
            <Slider
              {...grip}
              {...select}
              className={`departure ${state}`}
              aria-label={`Hold of keyframe ${index + 1}`}
              aria-valuetext={`${keyframe.hold ?? 0} seconds`}
              value={departureOf(keyframe)}
              onChange={(seconds) => preview(setHold(shot, index, seconds - keyframe.time), index)}
            />
          </Fragment>
        )
      })}

      {shot.duration !== undefined && (
        <>
          <Slider
            {...grip}
            className="arrival"
            aria-label="End of the loop"
            value={shot.duration}
            onChange={(seconds) => preview(setLoopEnd(shot, seconds))}
          />
          <span className="number" style={place(shot.duration)} aria-hidden>
            1
          </span>
        </>
      )}
    </div>
  )
}
