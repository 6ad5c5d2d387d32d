import { PlaneGeometry, type Mesh } from 'three'
import { Canvas } from '@react-three/fiber'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { OrbitCamera, PolylineDraggable, type Triple } from 'dollygrip'
import { keepPlace, PathEditor, toPath, type PathEditorProps, type PathShape } from 'dollygrip/editor'
import { useRef, useState } from 'react'
import { drawn } from '../parts/drawn.js'
import { Ground, Knob, Lights } from '../parts/scenery.js'
import { Panel, Stage } from '../parts/Stage.js'
import { UndoButtons } from '../parts/UndoButtons.js'
import { useHistory } from '../parts/useHistory.js'

const heightAt = (x: number, z: number) => 0.6 + 0.45 * Math.sin(x * 0.9) * Math.cos(z * 0.8) + 0.15 * Math.sin(z * 1.7)
const hills = new PlaneGeometry(12, 9, 48, 36).rotateX(-Math.PI / 2)
const { position } = hills.attributes
for (let i = 0; i < position.count; i++) position.setY(i, heightAt(position.getX(i), position.getZ(i)))
hills.computeVertexNormals()

function Editor({ value, onHills, ...props }: PathEditorProps & { onHills?: boolean }) {
  const terrain = useRef<Mesh>(null)
  const history = useHistory(value)
  const shape = history.value
  // The marker remembers the shape that it was placed on, so that any edit or undo can carry it over.
  const [marker, setMarker] = useState<{ along: number; shape: PathShape }>({ along: 4.8, shape })
  if (marker.shape !== shape) setMarker({ along: keepPlace(marker.along, marker.shape, shape), shape })

  return (
    <Stage hint="Drag a point, or its arrow to lift it. Drag a small dot or double-click the line to add one. The orange marker keeps its place.">
      <Canvas flat frameloop="demand" camera={{ position: [0, 7.5, 10], fov: 42 }}>
        <Lights />
        {onHills ? (
          <mesh ref={terrain} geometry={hills} position-y={-0.03}>
            <meshLambertMaterial color="#a9c98f" flatShading />
          </mesh>
        ) : (
          <Ground />
        )}
        <PathEditor
          {...props}
          value={shape}
          onChange={history.preview}
          onChangeEnd={history.commit}
          surface={onHills ? terrain : undefined}
          toolbar={props.toolbar && { top: 84 }}
        />
        <PolylineDraggable
          name="marker"
          points={toPath(shape)}
          value={marker.along}
          onChange={(along) => setMarker({ along, shape })}
          aria-label="Marker"
        >
          {(state) => <Knob radius={0.2} {...state} />}
        </PolylineDraggable>
        <OrbitCamera target={[0, 0, 0]} />
      </Canvas>
      <Panel>
        <UndoButtons {...history} />
        <output>{shape.points.length} points</output>
      </Panel>
    </Stage>
  )
}

export default {
  title: 'Components/PathEditor',
  component: PathEditor,
  tags: ['autodocs'],
  args: { enabled: true, toolbar: true, grid: 0, color: '#2563eb' },
  argTypes: {
    value: { control: false },
    surface: { control: false },
    occlude: { control: false },
    controls: { control: false },
    apiRef: { control: false },
    toolbar: { control: 'boolean' },
  },
  render: (args) => <Editor {...args} />,
  play: drawn,
} satisfies Meta<PathEditorProps>

type Story = StoryObj<PathEditorProps>
const plan = [
  [-4, 2],
  [-2.5, -1.5],
  [0.5, 1.5],
  [2, -1.5],
  [4, 2],
]

export const InSpace: Story = { args: { value: { points: plan.map(([x, z], i) => [x, i % 2, z]), smooth: true } } }

export const OnTerrain: Story = {
  args: {
    value: { points: [-4, -3, -2, -1, 0, 1, 2, 3, 4].map((x) => [x, heightAt(x, 2 * Math.sin(x)), 2 * Math.sin(x)]) },
  },
  render: (args) => <Editor {...args} onHills />,
}

const spiral = Array.from({ length: 1000 }, (_, i): Triple => {
  const radius = Math.sqrt(i + 20) / 7.5
  return [radius * Math.cos(radius * 11), 0, radius * Math.sin(radius * 11)]
})

/** Zoom in, and the dots that insert appear where there is room for them. */
export const AThousandPoints: Story = { args: { value: { points: spiral } } }
