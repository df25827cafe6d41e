<script lang="ts">
  import type { Tone } from '#shared/presentation/charts/theme'
  import { toneColour } from '../../../app/theme'
  import type { Drawing } from './draw'
  import type { Paint } from './paint'

  /** The links of the `selected` box stand out. */
  const { drawing, paint, selected }: { drawing: Drawing; paint: Paint; selected: number | undefined } =
    $props()
  const uid = $props.id()

  const { boxes, links } = $derived(drawing.view)
  const looks = $derived(links.map(([from, to]) => paint.link(boxes[from]!.nodes, boxes[to]!.nodes)))
  const tones = $derived(new Set<Tone>(['muted', ...looks.flatMap(({ tone }) => tone ?? [])]))
</script>

<svg width={drawing.width} height={drawing.height} aria-hidden="true">
  {#each tones as tone (tone)}
    <marker id="{uid}-{tone}" markerUnits="userSpaceOnUse" orient="auto" overflow="visible">
      <path d="M-1 -3.5 5 0 -1 3.5Z" fill={toneColour(tone)} />
    </marker>
  {/each}
  {#each looks as { tone, bold, dashed }, at (at)}
    <path
      class={[
        'link',
        {
          bold,
          dashed,
          toned: tone !== undefined,
          near: links[at]!.some((end) => end === selected),
        },
      ]}
      d={drawing.paths[at]}
      stroke={toneColour(tone ?? 'muted')}
      marker-end="url(#{uid}-{tone ?? 'muted'})"
    />
  {/each}
</svg>

<style>
  svg {
    position: absolute;
  }
  .link {
    fill: none;
    stroke-width: max(1.25px, var(--hairline));
    opacity: 0.45;
  }
  .toned {
    opacity: 0.8;
  }
  .near {
    stroke-width: max(1.6px, var(--hairline));
    opacity: 1;
  }
  .bold {
    stroke-width: max(2.5px, 2 * var(--hairline));
    opacity: 1;
  }
  .dashed {
    stroke-dasharray: 4 3;
  }
</style>
