import { Vector3, type Group } from 'three'
import { Canvas, type RootState } from '@react-three/fiber'
import { pickAt, TouchStick, type CameraController } from 'dollygrip'
import { useCollider } from 'dollygrip/collide'
import { useRef, useState, type MouseEvent } from 'react'
import { Choice, Hint, Keys, Stage } from '../../parts/Stage.js'
import { useFile } from '../../parts/useFile.js'
import { isIfcDoor, sample, sizeOf, type Model } from './model.js'
import { readModel } from './readModel.js'
import { SavedViews } from './SavedViews.js'
import { Scene } from './Scene.js'
import { axes, Section, type Cut } from './Section.js'
import { units, useSaved, type Saved, type SavedView } from './useSaved.js'
import { modes, ViewerCamera, type Mode } from './ViewerCamera.js'
import './viewer.css'

const hints = {
  orbit: (
    <Hint
      mouse="scroll to zoom. Double-click a floor to stand on it."
      touch="pinch to zoom. Double-tap a floor to stand on it."
    >
      Drag to orbit, and
    </Hint>
  ),
  plan: (
    <Hint
      mouse="scroll to zoom. Double-click a floor to stand on it."
      touch="pinch to zoom. Double-tap a floor to stand on it."
    >
      Drag to pan, and
    </Hint>
  ),
  fly: (
    <Hint
      mouse={
        <>
          <Keys>W A S D</Keys> fly, and <Keys>R F</Keys> go up and down.
        </>
      }
      touch="The stick flies."
    >
      Drag to look.
    </Hint>
  ),
  walk: (
    <Hint
      mouse={
        <>
          <Keys>W A S D</Keys> walk, and a double-click goes there.
        </>
      }
      touch="The stick walks, and a double tap goes there."
    >
      Drag to look.
    </Hint>
  ),
}

const sides = ['corner', 'top', 'front', 'back', 'left', 'right'] as const
type Side = (typeof sides)[number]

const CORNER = new Vector3(1, 1.1, 1.6)
const UPSTAIRS: Cut = { axis: 'y', share: 0.72 }

export function ModelViewer() {
  const controls = useRef<CameraController>(null)
  const root = useRef<RootState>(null)
  const world = useRef<Group>(null)
  const collider = useCollider(world, { filter: (mesh) => !isIfcDoor(mesh) })
  const [model, setModel] = useState(sample)
  const [mode, setMode] = useState<Mode>('orbit')
  const [spot, setSpot] = useState<Vector3>()
  const [cut, setCut] = useState<Cut | undefined>(UPSTAIRS)
  const [warning, setWarning] = useState<string>()
  const { unit, views, save, problem } = useSaved(model.id)
  const file = useFile((chosen) => readModel(chosen, root.current!.gl), open)
  const message = file.error ?? warning

  function frame({ bounds }: Model, side: Side, duration?: number) {
    // The padding leaves room for the section's frame.
    void controls.current?.fit(bounds, { direction: side === 'corner' ? CORNER : side, padding: 0.1, duration })
  }

  function open(next: Model) {
    setModel(next)
    setMode('orbit')
    frame(next, 'corner', 0)
    setCut(next === sample ? UPSTAIRS : undefined)
    setWarning(next.warning)
  }

  function switchTo(next: Mode) {
    setMode(next)
    if (next === 'plan') frame(model, 'top')
    // Otherwise the plan would be of the roof.
    if (next === 'plan' && cut?.axis !== 'y') setCut({ axis: 'y', share: 0.3 })
  }

  function lookFrom(side: Side) {
    if (mode !== 'plan' || side !== 'top') setMode('orbit')
    frame(model, side)
  }

  function show(view: SavedView) {
    setMode(view.mode)
    void controls.current?.flyTo(view.pose)
    setCut(view.cut)
  }

  function standAt(event: MouseEvent) {
    const hit = pickAt(event.nativeEvent, root.current!.get(), collider)
    if (!hit) return
    setMode('walk')
    setSpot(hit.point)
  }

  function dismiss() {
    file.dismiss()
    setWarning(undefined)
  }

  const isTooSmall = mode === 'walk' && model.span < 2 * units[unit]
  const hint = isTooSmall ? 'This model is too small to walk in. Are its units right?' : hints[mode]
  return (
    <Stage className="viewer" hint={file.reading ? `Opening ${file.reading}…` : hint} {...file.dropZone}>
      <div className="viewport">
        <Canvas
          flat
          shadows="percentage"
          frameloop="demand"
          camera={{ fov: 60 }}
          gl={{ localClippingEnabled: true, stencil: true }}
          onCreated={(state) => {
            root.current = state
            frame(model, 'corner', 0)
          }}
          onDoubleClick={standAt}
          role="application"
          aria-label={model.name}
        >
          <Scene ref={world} model={model} />
          {/* A walker would bump into what is cut away. */}
          {cut && mode !== 'walk' && <Section model={model} world={world} cut={cut} onChange={setCut} />}
          <ViewerCamera
            mode={mode}
            spot={spot}
            controls={controls}
            model={model}
            collider={collider}
            unitsPerMeter={units[unit]}
          />
        </Canvas>
        {(mode === 'fly' || mode === 'walk') && <TouchStick controls={controls} size={96} className="stick" />}
      </div>

      <div className="side">
        {message && (
          <div className="row message">
            <p role="alert">{message}</p>
            <button onClick={dismiss}>Dismiss</button>
          </div>
        )}
        <div className="tools">
          <fieldset>
            <legend>Camera</legend>
            <Choice options={modes} value={mode} onChange={switchTo} />
          </fieldset>
          <fieldset>
            <legend>Look from</legend>
            <div className="sides">
              {sides.map((side) => (
                <button key={side} onClick={() => lookFrom(side)}>
                  {side}
                </button>
              ))}
            </div>
          </fieldset>
          <fieldset disabled={mode === 'walk'}>
            <legend>Section</legend>
            <Choice
              options={['off', ...axes]}
              value={cut?.axis ?? 'off'}
              onChange={(axis) => setCut(axis === 'off' ? undefined : { axis, share: 0.5 })}
            />
            <input
              type="range"
              aria-label="Depth of the section"
              max={1}
              step={0.005}
              disabled={!cut}
              value={cut?.share ?? 1}
              onChange={({ target }) => setCut({ ...cut!, share: target.valueAsNumber })}
            />
          </fieldset>
          <fieldset>
            <legend>Saved views</legend>
            <SavedViews
              views={views}
              capture={() => ({ mode, pose: controls.current!.getPose(), cut })}
              onShow={show}
              onChange={(next) => save({ views: next })}
            />
            {problem && <p role="alert">{problem}</p>}
          </fieldset>
          <fieldset>
            <legend>{model.name}</legend>
            <div className="row">
              <output>{sizeOf(model)}</output>
              <select
                aria-label="Units"
                value={unit}
                disabled={model === sample}
                onChange={({ target }) => save({ unit: target.value as Saved['unit'] })}
              >
                {Object.keys(units).map((name) => (
                  <option key={name}>{name}</option>
                ))}
              </select>
            </div>
            <label className="row">
              Drop a .glb, or <input {...file.input} accept=".glb,.gltf" />
            </label>
            {model !== sample && <button onClick={() => (dismiss(), open(sample))}>Back to the sample</button>}
          </fieldset>
        </div>
      </div>
    </Stage>
  )
}
