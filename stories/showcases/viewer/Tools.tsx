// The parts of the side panel that only show and set a value.
import type { ComponentProps } from 'react'
import { FileButton } from '../../parts/FileButton.js'
import { Choice } from '../../parts/Stage.js'
import { sample, sizeOf, type Model } from './model.js'
import { axes, type Cut } from './Section.js'
import { units, type Unit } from './useSaved.js'

export function SectionTools({
  cut,
  disabled,
  onChange,
}: {
  cut?: Cut
  disabled: boolean
  onChange: (cut?: Cut) => void
}) {
  return (
    <fieldset disabled={disabled}>
      <legend>Section</legend>
      <Choice
        options={['off', ...axes]}
        value={cut?.axis ?? 'off'}
        onChange={(axis) => onChange(axis === 'off' ? undefined : { axis, share: 0.5 })}
      />
      <input
        type="range"
        aria-label="Depth of the section"
        min={0}
        max={1}
        step={0.005}
        disabled={!cut}
        value={cut?.share ?? 1}
        onChange={({ target }) => onChange({ ...cut!, share: target.valueAsNumber })}
      />
    </fieldset>
  )
}

interface FileProps {
  model: Model
  unit: Unit
  input: ComponentProps<'input'>
  onUnit: (unit: Unit) => void
  onClose: () => void
}

export function FileTools({ model, unit, input, onUnit, onClose }: FileProps) {
  return (
    <fieldset>
      <legend>{model.name}</legend>
      <output>{sizeOf(model, units[unit])}</output>
      {model !== sample && (
        <>
          <fieldset>
            <legend>One unit of this file is 1</legend>
            <Choice options={Object.keys(units) as Unit[]} value={unit} onChange={onUnit} />
          </fieldset>
          <button onClick={onClose}>Back to the sample</button>
        </>
      )}
      <div className="row">
        <FileButton {...input} multiple>
          Open files
        </FileButton>
      </div>
      <small>Open or drop a .glb, or a .gltf with its .bin and textures.</small>
    </fieldset>
  )
}
