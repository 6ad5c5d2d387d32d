import { useRef, useState, type ChangeEvent, type DragEvent } from 'react'

/**
 * Reads a file that is chosen or dropped. One that cannot be read leaves the last good result in place.
 * Of several files, it reads the first whose name matches `main`, and hands `read` all of them too.
 */
export function useFile<T>(read: (file: File, all: File[]) => Promise<T>, onOpen?: (result: T) => void, main = /./) {
  const [state, setState] = useState<{ result?: T; error?: string; reading?: string }>({})
  const latest = useRef<File>(undefined)

  async function open(files: File[]) {
    const file = files.find(({ name }) => main.test(name)) ?? files.at(0)
    if (!file) return
    latest.current = file
    setState(({ result }) => ({ result, reading: file.name }))
    const next = await read(file, files).then(
      (result) => ({ result }),
      (error: Error) => ({ error: `Cannot open ${file.name}: ${error.message}` }),
    )
    if (latest.current !== file) return
    setState(({ result }) => ({ result, ...next }))
    if ('result' in next) onOpen?.(next.result)
  }

  return {
    ...state,
    /** Clears the error, and gives up on a file that is being read. */
    dismiss: () => {
      latest.current = undefined
      setState(({ result }) => ({ result }))
    },
    input: {
      type: 'file',
      onChange({ target }: ChangeEvent<HTMLInputElement>) {
        void open([...target.files!])
        // So that the same file can be chosen again once it is mended.
        target.value = ''
      },
    },
    dropZone: {
      onDragOver: (event: DragEvent) => event.preventDefault(),
      onDrop(event: DragEvent) {
        event.preventDefault()
        void open([...event.dataTransfer.files])
      },
    },
  }
}
