import type { Setting } from '#shared/model/problem'
import { listOf } from '#shared/model/words'

/** Adds the flags of the settings that the advice is about. A flag is its setting in kebab case, as Commander has it. */
export function withFlags(advice: string | undefined, settings: Setting[] = []): string | undefined {
  const flags = settings.map((name) => `--${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`)
  return advice && flags.length > 0 ? `${advice} On the command line, use ${listOf(flags)}.` : advice
}
