import { compileInk, runCompiler } from '../compile-ink'
import { analyseStory } from '../../../engine/story/analyse'
import type { ImportedStorySpec } from '../../../engine/story/imported'
import { resolveStorySettings } from '../../../engine/story/settings'
import { inkStorySpec } from '../ink-story'

const sourcesOf = (source: string) => ({ texts: new Map([['main.ink', source]]), includes: new Map() })

export const compile = (source: string) => compileInk(sourcesOf(source), 'main.ink').compiled

/** As inkjs would play it. */
export const runtimeOf = (source: string) => runCompiler(sourcesOf(source), 'main.ink').compiler.runtimeStory

export function analyseSpec(spec: ImportedStorySpec, settings = {}) {
  const { result, findings } = analyseStory(
    spec,
    resolveStorySettings(spec, { samples: 50, ...settings }),
    () => {},
  )
  return { ...(result as Required<typeof result>), findings }
}

export function analyse(source: string, settings = {}) {
  return analyseSpec(inkStorySpec(compile(source), 'main'), settings)
}
