<script lang="ts">
  import { ICONS, type IconName } from './icons'

  interface Props {
    name: IconName
    size?: number
    /** Without one, it has the colour of the text. */
    tone?: 'muted' | 'accent' | 'good' | 'bad' | 'warning'
    /** Sets it level with the first line of a text that may wrap. */
    hanging?: boolean
    /** Only for an icon that says something which no text beside it does. */
    label?: string
  }

  const { name, size = 16, tone, hanging = false, label }: Props = $props()
</script>

<svg
  class={{ hanging }}
  style:color={tone && `var(--${tone})`}
  viewBox="0 0 16 16"
  width={size}
  height={size}
  role={label ? 'img' : undefined}
  aria-label={label}
  aria-hidden={!label}
>
  <path d={ICONS[name]} />
</svg>

<style>
  svg {
    display: block;
    flex: none;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.35;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .hanging {
    margin-top: 2px;
  }
</style>
