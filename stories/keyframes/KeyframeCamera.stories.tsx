import type { Meta, StoryObj } from '@storybook/react-vite'
import { KeyframeCamera, type KeyframeCameraProps, type KeyframeController } from 'dollygrip'
import { useRef, useState } from 'react'
import { drawn } from '../parts/drawn.js'
import { fromFile } from '../parts/source.js'
import { Panel, Stage } from '../parts/Stage.js'
import { ProductShot } from './ProductShot.js'

function Player(props: Partial<KeyframeCameraProps>) {
  const controls = useRef<KeyframeController>(null)
  const [time, setTime] = useState(0)
  const [playing, setPlaying] = useState(false)
  const looks = props.look !== 'none'
  return (
    <Stage hint={`Play the shot, or scrub through it.${looks ? ' Drag to look around on the way.' : ''}`}>
      <ProductShot
        {...props}
        ref={controls}
        value={time}
        onValueChange={setTime}
        playing={playing}
        onFinish={() => setPlaying(false)}
      />
      <Panel>
        <button aria-pressed={playing} onClick={() => setPlaying(!playing)}>
          Play
        </button>
        <input
          type="range"
          aria-label="Time"
          min={0}
          max={props.duration}
          step={0.05}
          value={time}
          onChange={(event) => setTime(event.target.valueAsNumber)}
        />
        <output aria-live="off">{time.toFixed(1).padStart(4)} s</output>
        {looks && <button onClick={() => controls.current!.resetLook()}>Face ahead</button>}
      </Panel>
    </Stage>
  )
}

const args = { duration: 12, closed: false, ease: true, speed: 1, look: 'none' } as const

export default {
  title: 'Components/KeyframeCamera',
  component: KeyframeCamera,
  tags: ['autodocs'],
  args,
  argTypes: {
    duration: { control: { type: 'range', min: 2, max: 30 } },
    speed: { control: { type: 'range', min: -3, max: 3, step: 0.25 } },
    look: { control: 'inline-radio', options: ['none', 'drag'] },
    end: { control: 'inline-radio', options: ['stop', 'loop', 'bounce'] },
  },
  parameters: { ...fromFile('keyframes/ProductShot.tsx'), controls: { include: [...Object.keys(args), 'end'] } },
  render: (props) => <Player {...props} />,
  play: drawn,
} satisfies Meta<typeof KeyframeCamera>

/** The keyframes share a `lookAt`, so the sculpture stays in the centre all the way. */
export const AProductShot: StoryObj<typeof KeyframeCamera> = {}

/** A closed track has no seam. With `look`, the user can look around while it plays. */
export const ALoop: StoryObj<typeof KeyframeCamera> = { args: { closed: true, duration: 16, look: 'drag' } }
