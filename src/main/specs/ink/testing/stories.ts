import { compileInk } from '../../../specs/ink/compile-ink'
import { analyseStory } from '../../story/analyse'
import type { ImportedStorySpec } from '../../story/imported'
import { resolveStorySettings } from '../../story/settings'
import { inkStorySpec } from '../ink-story'

export function compile(source: string) {
  return compileInk({ texts: new Map([['main.ink', source]]), includes: new Map() }, 'main.ink').compiled
}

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
