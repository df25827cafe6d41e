<script lang="ts" module>
  export interface Line {
    text: string
    /** In the gutter. */
    number: number
    quiet?: boolean
    /** Follows the text, more quietly. */
    aside?: string | undefined
  }
</script>

<script lang="ts">
  import { cutShort } from '#shared/model/words'

  /** Numbered lines of code or log. */
  interface Props {
    label: string
    lines: Line[]
    /** The index of a line to mark and scroll to. */
    marked?: number
    /** In pixels. */
    maxHeight: number
    /** Makes each number a button, named by what this gives. */
    link?: { label: (line: Line) => string; follow: (line: Line) => void }
  }

  const { label, lines, marked, maxHeight, link }: Props = $props()

  const LINE_HEIGHT = 24
  const SPARE_LINES = 20
  const LONGEST_LINE = 2000
  /** Of more than this, only those in view are drawn, and none wraps. */
  const MOST_DRAWN_WHOLE = 1000

  let scroller: HTMLElement
  let scrollTop = $state(0)
  const virtual = $derived(lines.length > MOST_DRAWN_WHOLE)
  const drawn = $derived(virtual ? Math.ceil(maxHeight / LINE_HEIGHT) + 2 * SPARE_LINES : lines.length)
  const first = $derived(
    Math.max(0, Math.min(Math.floor(scrollTop / LINE_HEIGHT) - SPARE_LINES, lines.length - drawn)),
  )
  const digits = $derived(String(lines.reduce((most, { number }) => Math.max(most, number), 10)).length)

  /** Among the lines that are drawn. The arrow keys lead to the others. */
  const tabStop = $derived(marked === undefined || virtual ? (first > 0 ? SPARE_LINES : 0) : marked)

  function step(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const line = event.currentTarget.closest('li')!
    const next = { ArrowUp: line.previousElementSibling, ArrowDown: line.nextElementSibling }[event.key]
    if (!next) return
    event.preventDefault()
    next.querySelector('button')!.focus()
  }

  $effect(() => {
    const at = Math.min(marked ?? 0, lines.length - 1)
    const top = virtual ? at * LINE_HEIGHT : (scroller.querySelectorAll('li')[at]?.offsetTop ?? 0)
    scroller.scrollTop = top - scroller.clientHeight / 3
    scrollTop = scroller.scrollTop
  })
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  class="scroller"
  role="group"
  aria-label={label}
  tabindex="0"
  style:max-height="{maxHeight}px"
  bind:this={scroller}
  onscroll={() => (scrollTop = scroller.scrollTop)}
>
  <ol
    class={{ virtual }}
    style:height={virtual ? `${lines.length * LINE_HEIGHT}px` : undefined}
    style:padding-top="{first * LINE_HEIGHT}px"
  >
    {#each lines.slice(first, first + drawn) as line, offset (first + offset)}
      <li aria-current={first + offset === marked}>
        <span class="number muted" style:width="{digits + 4}ch">
          {#if link}
            <button
              type="button"
              class="link"
              tabindex={offset === tabStop ? 0 : -1}
              onkeydown={step}
              title={link.label(line)}
              onclick={() => link.follow(line)}
            >
              {line.number}
            </button>
          {:else}{line.number}{/if}
        </span>
        <span class={['text', { muted: line.quiet }]}>
          {cutShort(line.text, LONGEST_LINE)}{#if line.aside}<span class="aside muted">
              {line.aside}
            </span>{/if}
        </span>
      </li>
    {/each}
  </ol>
</div>

<style>
  .scroller {
    position: relative;
    padding: 6px 0;
    overflow: auto;
    overflow-anchor: none;
    border-top: 1px solid var(--border);
    font: var(--text-small) / 24px var(--font-mono);
    outline-offset: -2px;
    tab-size: 4;
  }
  .virtual {
    width: max-content;
    min-width: 100%;
  }
  li {
    display: flex;
    padding-right: var(--space-4);
  }
  li[aria-current='true'] {
    background: var(--warning-soft);
    box-shadow: inset 2px 0 var(--warning);
  }
  .number {
    flex: none;
    padding-right: 2ch;
    text-align: right;
    user-select: none;
  }
  .text {
    white-space: pre-wrap;
  }
  .aside {
    display: block;
    font-family: var(--font);
    line-height: 18px;
  }
  .virtual .aside {
    display: inline;
    margin-left: 2ch;
  }
  .virtual .text {
    white-space: pre;
  }
</style>
