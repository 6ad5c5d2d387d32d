import { Gamepads } from './Gamepads.js'
import { Keyboard } from './Keyboard.js'
import { PointerLock } from './PointerLock.js'
import { Pointers } from './Pointers.js'
import { Steering } from './Steering.js'
import { Wheel } from './Wheel.js'

/** The devices of a camera that looks around from where it is. */
export const flightDevices = [Keyboard, Pointers, PointerLock, Steering, Gamepads, Wheel]
