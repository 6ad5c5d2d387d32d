'use client'
import { useLayoutEffect, useState } from 'react'
import type { DragValue } from '../core/drag/DragValue.js'
import { OptionReader, type Settings } from '../core/options.js'
import { Grip } from '../dom/drag/Grip.js'
import { gripOptions, type GripSettings } from '../dom/drag/options.js'
import { useConnection } from './useConnection.js'

type Defaulted = keyof Settings<typeof gripOptions>
export type GripOptions<Value> = Omit<GripSettings<Value>, Defaulted> & Partial<GripSettings<Value>>

/** One of several grips on a value. Give `ref` to the object that is grabbed, along with `gripHandlers(grip)`. */
export function useGrip<Value>(value: DragValue<Value>, options: GripOptions<Value>) {
  const [{ grip, reader }] = useState(() => ({ grip: new Grip(value), reader: new OptionReader() }))
  const ref = useConnection(grip)
  useLayoutEffect(() => grip.setSettings({ ...options, ...reader.read(gripOptions, options) }))
  return { grip, ref }
}
