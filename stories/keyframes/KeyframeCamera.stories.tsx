import type { Meta, StoryObj } from '@storybook/react-vite'
import { KeyframeCamera, type KeyframeCameraProps, type KeyframeController } from 'dollygrip'
import { useRef } from 'react'
import { choice, controls, flag, range } from '../parts/controls.js'
import { drawn } from '../parts/drawn.js'
import { example } from '../parts/example.js'
import { Transport, usePlayback } from '../parts/Transport.js'
import { ProductShot } from './ProductShot.js'

export default {
  title: 'Components/KeyframeCamera',
  component: KeyframeCamera,
  tags: ['autodocs'],
  ...controls({
    duration: range(12, 2, 30, 1),
    closed: flag(false),
    ease: flag(true),
    speed: range(1, -3, 3, 0.25),
    end: choice(undefined, 'stop', 'loop', 'bounce'),
    look: choice('none', 'drag'),
    transitionTime: range(1, 0, 3),
    enabled: flag(true),
  }),
  play: drawn,
} satisfies Meta

type Props = Partial<KeyframeCameraProps>

function Player(props: Props) {
  const camera = useRef<KeyframeController>(null)
  const playback = usePlayback(0, props.duration!)
  return (
    <>
      <ProductShot {...props} {...playback.props} ref={camera} />
      <Transport playback={playback} label="Time" unit="s">
        {props.look !== 'none' && <button onClick={() => camera.current?.resetLook()}>Face ahead</button>}
      </Transport>
    </>
  )
}

const hint = ({ look }: Props) =>
  `Play the shot, or scrub through it.${look === 'none' ? '' : ' Drag to look around on the way.'}`

/** The keyframes share a `lookAt`, so the sculpture stays in the centre all the way. */
export const AProductShot: StoryObj = example('keyframes/ProductShot.tsx', Player, hint)

/** A closed track has no seam. With `look`, the user can look around while it plays. */
export const ALoop: StoryObj = example('keyframes/ProductShot.tsx', Player, hint, {
  closed: true,
  duration: 16,
  look: 'drag',
})
