import { curvesPresenter } from '../../curves/present'
import type { Presenter } from '../../presentation'

export const readingsPresenter: Presenter<'readings'> = { ...curvesPresenter, label: 'Readings' }
