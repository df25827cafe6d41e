import EditTab from '../screens/editor/edit/EditTab.svelte'
import SpecTab from '../screens/spec/SpecTab.svelte'
import type { RunTab } from './view'

export const EDIT_TAB: RunTab = { id: 'edit', label: 'Edit', component: EditTab, wide: true }
export const SPEC_TAB: RunTab = { id: 'spec', label: 'Files', component: SpecTab, wide: true }

export const SOURCE_TABS: RunTab[] = [
  { ...EDIT_TAB, label: 'Editor', under: 'Edit' },
  { ...SPEC_TAB, under: 'Edit' },
]
