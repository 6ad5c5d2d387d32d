import type { FitOptions } from './fit.js'
import type { PoseInput } from './pose.js'
import type { FitSubject } from './subject.js'
import type { View } from './View.js'

/** A `flyTo`, `setPose` or `fit`, kept as it was asked so that another controller or other limits can work it out again. */
export interface CameraMove {
  /** What showed when it was asked for, which supplies whatever it leaves out. */
  readonly from: View
  readonly to: { pose: PoseInput } | ({ subject: FitSubject } & FitOptions)
  readonly seconds: number
  /** Set until it has arrived. */
  resolve?: (arrived: boolean) => void
}
