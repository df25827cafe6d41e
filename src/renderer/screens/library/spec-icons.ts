import type { SpecKind } from '#shared/model/library'
import type { IconName } from '../../components/icons'

export const SPEC_ICONS: Record<SpecKind, IconName> = { balance: 'curve', readings: 'table', story: 'branch' }
