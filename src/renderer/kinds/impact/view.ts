import { variantSettingsAfter } from '../game/variant-settings'
import { followUpView } from '../game/view'
import ImpactForm from './ImpactForm.svelte'
import ImpactView from './ImpactView.svelte'

export const impactView = followUpView({
  kind: 'impact',
  result: ImpactView,
  form: ImpactForm,
  invitation: {
    icon: 'table',
    title: 'Which card is too strong, or too weak?',
    detail: 'Plays the game without each row of a table, and ranks the rows by what that does.',
  },
  sweeps: () => [],
  propose(scan, { tables }) {
    // The longest table is the likeliest to hold the cards.
    const [table] = tables.toSorted((a, b) => b.rows.length - a.rows.length)
    return table
      ? { ...variantSettingsAfter(scan), table: table.name }
      : 'This needs a table of cards, items or units.'
  },
})
