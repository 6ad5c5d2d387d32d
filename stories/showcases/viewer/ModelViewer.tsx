import type { Group } from 'three'
import { Canvas, type RootState } from '@react-three/fiber'
import { KeyframeCamera, pickAt, TouchStick } from 'dollygrip'
import { useCollider } from 'dollygrip/collide'
import { useReducer, useRef, useState, type MouseEvent } from 'react'
import { Alert } from '../../parts/Alert.js'
import { Choice, Stage } from '../../parts/Stage.js'
import { useFile } from '../../parts/useFile.js'
import { useKey } from '../../parts/useKey.js'
import { FloorRing } from './FloorRing.js'
import { ModeHint, tapeHint } from './hints.js'
import { isIfcDoor, sample, type Model } from './model.js'
import { readModel } from './readModel.js'
import { SavedViews } from './SavedViews.js'
import { Scene } from './Scene.js'
import { Section } from './Section.js'
import { standingPoseFor } from './standingPoseFor.js'
import { Tape } from './Tape.js'
import { FileTools, SectionTools } from './Tools.js'
import { units, useSaved, type Unit } from './useSaved.js'
import { useTour } from './useTour.js'
import { sides, useView } from './useView.js'
import { modes, ViewerCamera } from './ViewerCamera.js'
import './viewer.css'

export function ModelViewer() {
  const root = useRef<RootState>(null)
  const world = useRef<Group>(null)
  const collider = useCollider(world, { filter: (mesh) => !isIfcDoor(mesh) })
  const [model, setModel] = useState(sample)
  const [measuring, setMeasuring] = useState(false)
  const [tapeKey, newTape] = useReducer((key) => key + 1, 0)
  const [warning, setWarning] = useState<string>()
  const { unit, views, save, problem } = useSaved(model.id)
  const unitsPerMeter = units[unit]
  const tour = useTour(collider, unitsPerMeter, setWarning)
  const { controls, mode, cut, ...view } = useView(model, unitsPerMeter, tour)
  const file = useFile((main, all) => readModel(main, all, root.current!.gl), open, /\.gl(b|tf)$/i)
  const message = file.error ?? warning
  const viewsOnFoot = views.filter((saved) => saved.mode === 'walk')
  useKey('Escape', tour.stop)

  function open(next: Model) {
    setModel(next)
    setMeasuring(false)
    setWarning(next.warning)
    view.reset(next)
  }

  function standAt(event: MouseEvent) {
    const state = root.current!.get()
    const hit = pickAt(event.nativeEvent, state, collider)
    const from = mode === 'plan' ? undefined : state.camera.position
    const pose = hit && standingPoseFor(hit, collider, unitsPerMeter, from)
    if (pose) view.show({ mode: 'walk', pose })
  }

  /** The walker changes size with the unit, so the place where they stood may be no place at all. */
  function setUnit(next: Unit) {
    save({ unit: next })
    if (mode === 'walk' && next !== unit) view.lookFrom('corner')
  }

  function startTour() {
    setWarning(undefined)
    if (mode !== 'walk') view.show(viewsOnFoot[0])
    void tour.start(viewsOnFoot, mode === 'walk' ? controls.current!.getPose() : undefined)
  }

  function dismiss() {
    file.dismiss()
    setWarning(undefined)
  }

  function hint() {
    if (file.reading) return `Opening ${file.reading}…`
    if (tour.isOn) return tour.keyframes ? 'Touring. Drag to look around, or press Tour to stop.' : 'Finding the way…'
    if (measuring) return tapeHint
    if (mode === 'walk' && model.span < 2 * unitsPerMeter)
      return 'This model is too small to walk in. Are its units right?'
    return <ModeHint mode={mode} hasDoors={model === sample} />
  }

  return (
    <Stage className="viewer" hint={hint()} {...file.dropZone}>
      <div className="viewport">
        <Canvas
          flat
          shadows="percentage"
          frameloop="demand"
          camera={{ fov: 60 }}
          gl={{ localClippingEnabled: true, stencil: true }}
          onCreated={(state) => {
            root.current = state
            view.reset(model)
          }}
          onDoubleClick={measuring ? undefined : standAt}
          role="application"
          aria-label={model.name}
        >
          <Scene ref={world} model={model} shadows={mode === 'plan'} />
          {cut && <Section model={model} world={world} cut={cut} hasFrame={mode === 'orbit'} onChange={view.setCut} />}
          {measuring && <Tape key={tapeKey} model={model} world={world} unitsPerMeter={unitsPerMeter} />}
          {mode === 'walk' && !tour.isOn && <FloorRing collider={collider} unitsPerMeter={unitsPerMeter} />}
          <ViewerCamera {...{ mode, controls, model, collider, unitsPerMeter }} enabled={!tour.keyframes} />
          {tour.keyframes && <KeyframeCamera keyframes={tour.keyframes} playing look="drag" onFinish={tour.stop} />}
        </Canvas>
        {(mode === 'fly' || mode === 'walk') && !tour.isOn && (
          <TouchStick controls={controls} size={96} className="stick" />
        )}
      </div>

      <div className="side">
        <Alert onDismiss={dismiss}>{message}</Alert>
        <div className="tools">
          <fieldset>
            <legend>Camera</legend>
            <Choice options={modes} value={mode} onChange={view.switchTo} />
            <div className="row">
              <button
                aria-pressed={tour.isOn}
                disabled={!viewsOnFoot.length}
                onClick={tour.isOn ? tour.stop : startTour}
              >
                Tour
              </button>
              <button aria-pressed={measuring} onClick={() => setMeasuring(!measuring)}>
                Measure
              </button>
            </div>
            {measuring && <button onClick={newTape}>Bring the pins here</button>}
            {!viewsOnFoot.length && <small>For a tour, save some views as you walk.</small>}
          </fieldset>
          <fieldset>
            <legend>Look from</legend>
            <div className="sides">
              {sides.map((side) => (
                <button key={side} onClick={() => view.lookFrom(side)}>
                  {side}
                </button>
              ))}
            </div>
          </fieldset>
          <SectionTools cut={cut} disabled={mode === 'walk'} onChange={view.setCut} />
          <FileTools
            model={model}
            unit={unit}
            input={file.input}
            onUnit={setUnit}
            onClose={() => (dismiss(), open(sample))}
          />
          <fieldset>
            <legend>Saved views</legend>
            <SavedViews
              key={model.id}
              views={views}
              capture={() => ({ mode, pose: controls.current!.getPose(), cut })}
              onShow={view.show}
              onChange={(next) => {
                save({ views: next })
                // Otherwise the next W would be typed into the name.
                controls.current!.focus()
              }}
            />
            {problem && <p role="alert">{problem}</p>}
          </fieldset>
        </div>
      </div>
    </Stage>
  )
}
