<script lang="ts">
  import type { Certainty } from '#shared/model/kinds/story/result'
  import { CERTAINTIES } from '#shared/presentation/kinds/story/glossary'
  import Badge from '../../components/Badge.svelte'

  const { certainty }: { certainty: Certainty } = $props()
</script>

<span title={CERTAINTIES[certainty]}>
  <Badge tone={certainty === 'exact' ? 'muted' : 'warning'}>{certainty}</Badge>
</span>
