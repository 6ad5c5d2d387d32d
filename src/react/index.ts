// Core comes first because it imports three: plain Node fails if fiber is loaded before three.
export * from '../core/index.js'

export {
  flyPresets,
  FlyController,
  FollowController,
  KeyframeController,
  OrbitController,
  orbitPresets,
  pickAt,
  RailController,
  type CameraController,
  type HandleState,
} from '../dom/index.js'

export { FlyCamera, type FlyCameraProps } from './FlyCamera.js'
export { FollowCamera, type FollowCameraProps } from './FollowCamera.js'
export { KeyframeCamera, type KeyframeCameraProps } from './KeyframeCamera.js'
export { OrbitCamera, type OrbitCameraProps } from './OrbitCamera.js'
export { RailCamera, type RailCameraProps } from './RailCamera.js'
export { TouchStick, type TouchStickProps } from './TouchStick.js'
export { useFlyControls, type FlyControlsOptions } from './useFlyControls.js'
export { useFollowControls, type FollowControlsOptions } from './useFollowControls.js'
export { useKeyframeControls, type KeyframeControlsOptions } from './useKeyframeControls.js'
export { useOrbitControls, type OrbitControlsOptions } from './useOrbitControls.js'
export { useRailControls, type RailControlsOptions } from './useRailControls.js'

export { OrderedTransform, type OrderedTransformProps } from './OrderedTransform.js'
export { useTransformOrder } from './useTransformOrder.js'

export { Draggable, type DraggableProps } from './Draggable.js'
export { useDraggable, type DragApi } from './useDraggable.js'
export { PolylineDraggable, type PolylineDraggableProps } from './PolylineDraggable.js'
export { useSnapToPolyline, type SnapToPolylineApi, type SnapToPolylineOptions } from './useSnapToPolyline.js'
export { DragGroup, type DragGroupProps } from './DragGroup.js'
export type { DragGroupApi } from '../dom/group/DragGroupController.js'
