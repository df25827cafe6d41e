<script lang="ts">
  import { ODDS_VIEWS, type OddsView } from '#shared/presentation/exact/odds'
  import Choice from '../../components/Choice.svelte'

  let { view = $bindable() }: { view: OddsView } = $props()
</script>

<Choice
  label="Which chance"
  options={Object.keys(ODDS_VIEWS) as OddsView[]}
  labelOf={(each) => ODDS_VIEWS[each]}
  bind:value={view}
/>
