import type { Finding } from '#shared/model/finding'
import type { Remedy } from '../remedy'

export type RemediesOf = (finding: Finding) => Remedy[]
