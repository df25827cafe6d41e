import type { BalanceSpec } from '../../engine/game/spec'
import type { CompiledScript } from '../../engine/script/compiled'

/** Null unless a script plays the game. The compiler is loaded only for one that does. */
export async function scriptOf(spec: BalanceSpec): Promise<CompiledScript | null> {
  if (spec.play.kind !== 'script') return null
  const { compileScript } = await import('../../engine/script/compile')
  const seats = spec.players.map(({ name, mistakes }) => ({ name, mistakes }))
  return compileScript(spec.play.source, spec, seats)
}
