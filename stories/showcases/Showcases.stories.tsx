import type { Meta, StoryObj } from '@storybook/react-vite'
import { drawn } from '../parts/drawn.js'
import { example } from '../parts/example.js'
import { Label } from '../parts/scenery.js'
import { fromFile } from '../parts/source.js'
import { Hint, Keys, Stage } from '../parts/Stage.js'
import { CameraPathEditor as Director } from './director/CameraPathEditor.js'
import { SceneEditor as Editor } from './editor/SceneEditor.js'
import { Harbour as HarbourScene } from './Harbour.js'
import { RoomPlanner as Planner } from './room/RoomPlanner.js'
import { RouteScrubber as Routes } from './route/RouteScrubber.js'
import { ScrollStory as Story } from './ScrollStory.js'
import { ModelViewer as Viewer } from './viewer/ModelViewer.js'

export default { title: 'Showcases', parameters: { controls: { disable: true } }, play: drawn } satisfies Meta

/** `<FlyCamera>`, `<OrderedTransform>` and `<PolylineDraggable>` in one scene. */
export const Harbour: StoryObj = example(
  'showcases/Harbour.tsx',
  () => (
    <HarbourScene
      caption={(text) => (
        <Label position={[0, 3, -0.6]}>
          <output>{text}</output>
        </Label>
      )}
    />
  ),
  <Hint
    mouse={
      <>
        <Keys>W A S D</Keys> fly.
      </>
    }
    touch="Pinch to fly."
  >
    Drag the boat under the bridge, or drag elsewhere to look.
  </Hint>,
)

export const RoomPlanner: StoryObj = {
  parameters: fromFile('showcases/room/RoomPlanner.tsx'),
  render: () => <Planner />,
}

/** `<TransformGizmo>` on ordered transforms, with a selection, steps and undo. */
export const SceneEditor: StoryObj = {
  parameters: fromFile('showcases/editor/SceneEditor.tsx'),
  render: () => <Editor />,
}

export const CameraPathEditor: StoryObj = {
  name: 'Camera-path Editor',
  parameters: fromFile('showcases/director/CameraPathEditor.tsx'),
  render: () => <Director />,
}

/** A page of text over a scene. The page's own scroll moves a `<KeyframeCamera>`. */
export const ScrollStory: StoryObj = {
  parameters: fromFile('showcases/ScrollStory.tsx'),
  render: () => (
    <Stage className="page scrolls" hint="Scroll the page, and the camera follows the story.">
      <Story />
    </Stage>
  ),
}

/** Orbit, plan, fly and walk in your own .glb, with a section plane, a tape measure and a tour of saved views. */
export const ModelViewer: StoryObj = {
  parameters: fromFile('showcases/viewer/ModelViewer.tsx'),
  render: () => <Viewer />,
}

export const RouteScrubber: StoryObj = {
  parameters: fromFile('showcases/route/RouteScrubber.tsx'),
  render: () => <Routes />,
}
