import { readFiles } from '../../../specs/testing/files'
import { evaluateChecks } from '../../checks/evaluate'
import { parseChecks } from '../../checks/parse'
import { analyse } from './analyse-text'

/** Reads, measures and checks a story in any format. The first file is the entry. */
export async function measureFiles(files, settings = {}, changes = {}) {
  const spec = { ...(await readFiles(files)).spec, ...changes }
  const parsed = parseChecks(spec.checks, spec)
  const { result, findings } = analyse(spec, { samples: 2000, ...settings })
  const checks = evaluateChecks(parsed, { kind: 'story', settings, result }).results
  return { spec, result, checks, found: (code) => findings.filter((each) => each.code === code) }
}

export const ink = (text) => ({ 'main.ink': text })

/** `text` begins in the passage Start, at line 5. */
export const twine = (text, format = 'SugarCube') => ({
  'main.twee': `:: StoryData\n{"format":"${format}","start":"Start"}\n\n:: Start\n${text}`,
})
