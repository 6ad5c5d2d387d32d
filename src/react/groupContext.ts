'use client'
import { createContext } from 'react'
import type { DragGroupController } from '../dom/group/DragGroupController.js'

/** The `<DragGroup>` that a component is in. */
export const GroupContext = /* @__PURE__ */ createContext<DragGroupController | undefined>(undefined)
