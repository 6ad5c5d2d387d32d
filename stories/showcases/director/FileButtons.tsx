import type { ComponentProps } from 'react'
import { FileButton } from '../../parts/FileButton.js'
import { trackOf, type Shot } from './shot.js'
import { writeShot } from './shotFile.js'
import { shotToGlb } from './shotToGlb.js'

function download(name: string, content: BlobPart): void {
  const link = document.createElement('a')
  link.download = name
  link.href = URL.createObjectURL(new Blob([content]))
  link.click()
  // Some browsers read the file only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000)
}

export function FileButtons({ shot, input }: { shot: Shot; input: ComponentProps<'input'> }) {
  return (
    <div className="row">
      <FileButton {...input} accept=".json,application/json">
        Open
      </FileButton>
      <button onClick={() => download('shot.json', writeShot(shot))}>Save</button>
      <button onClick={async () => download('shot.glb', await shotToGlb(trackOf(shot)))}>Export glTF</button>
    </div>
  )
}
