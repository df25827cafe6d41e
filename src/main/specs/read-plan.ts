import * as z from 'zod/mini'
import type { ScanChoices, Window } from '#shared/model/game/settings'
import { ProblemError } from '#shared/model/problem'
import { givenOnly } from '#shared/model/records'
import type { SpecFile } from '#shared/model/spec-file'
import { count } from '#shared/model/words'
import type { PlacedChoices } from '../engine/game/spec'
import { heldAt, placesOf } from './balance/read-scan'
import { heldValues, knobName, seedList, window } from './balance/schema'
import { checkFileSize } from './folder'
import { isPlanDocument } from './formats'
import { decodeText } from './text/decode-text'
import type { SpecDocument } from './text/document'
import { readDocument } from './text/read-document'
import { ProblemList } from './validation/problem-list'
import { decimal, integerFrom, positiveDecimal } from './validation/scalars'
import { strangeKeys } from './validation/unknown-keys'
import { validate } from './validation/validate'

const groups = {
  slice: z.partial(z.object({ param: knobName, fixed: heldValues })),
  exponentSweep: z.partial(z.object({ from: decimal, to: decimal, step: positiveDecimal })),
  exponent: z.partial(
    z.object({ windowMin: integerFrom(1), windowMax: integerFrom(1), windows: z.array(window) }),
  ),
  robustness: z.partial(z.object({ exponentDriftWarnPermille: integerFrom(0) })),
}
const planSchema = z.partial(z.object({ seedPool: seedList, cellsPerScan: integerFrom(1), ...groups }))
type Plan = z.infer<typeof planSchema>

/** Where a plan keeps each setting. */
const PATHS = {
  seeds: ['seedPool'],
  param: ['slice', 'param'],
  fixed: ['slice', 'fixed'],
  from: ['exponentSweep', 'from'],
  to: ['exponentSweep', 'to'],
  step: ['exponentSweep', 'step'],
  window: ['exponent', 'windowMin'],
  windows: ['exponent', 'windows'],
  driftWarnPermille: ['robustness', 'exponentDriftWarnPermille'],
}

/** A scan plan as designers' scripts write it. Keys that only those scripts use are passed over. */
export async function readPlan(file: SpecFile): Promise<PlacedChoices> {
  checkFileSize(file.path, file.bytes.length)
  const document = readDocument(file.path, (await decodeText(file)).text)
  const plan = checkedPlan(document)
  const settings: ScanChoices = {
    seeds: seedsOf(document, plan),
    param: plan.slice?.param,
    fixed: plan.slice?.fixed && heldAt(plan.slice.fixed),
    ...plan.exponentSweep,
    window: windowOf(document, plan),
    windows: plan.exponent?.windows as Window[] | undefined,
    driftWarnPermille: plan.robustness?.exponentDriftWarnPermille,
  }
  return { choices: givenOnly(settings), places: placesOf(document, PATHS) }
}

function checkedPlan(document: SpecDocument): Plan {
  if (!isPlanDocument(document)) {
    throw new ProblemError({
      code: 'not-a-plan',
      message: `"${document.file}" is not a scan plan.`,
      hint: 'A plan has keys such as seedPool, slice and exponentSweep.',
      ...document.placeOf([]),
    })
  }
  const problems = new ProblemList()
  problems.add(strangeKeys(document, [], Object.keys(planSchema.shape)).misspelt)
  for (const [key, { shape }] of Object.entries(groups))
    problems.add(strangeKeys(document, [key], Object.keys(shape)).misspelt)
  const plan = problems.from(() => validate(document, planSchema))
  problems.throwIfAny()
  return plan!
}

function seedsOf(document: SpecDocument, { seedPool, cellsPerScan }: Plan): ScanChoices['seeds'] {
  if (!seedPool) return cellsPerScan
  if (cellsPerScan === undefined || cellsPerScan <= seedPool.length) return seedPool.slice(0, cellsPerScan)
  throw new ProblemError({
    code: 'bad-scan',
    message: `The plan asks for ${count(cellsPerScan, 'seed')}, but its seedPool holds ${seedPool.length}.`,
    hint: 'Add seeds to the pool, or lower cellsPerScan.',
    ...document.placeOf(['cellsPerScan']),
  })
}

function windowOf(
  document: SpecDocument,
  { exponent: { windowMin, windowMax } = {} }: Plan,
): Window | undefined {
  if (windowMin !== undefined && windowMax !== undefined) return [windowMin, windowMax]
  if (windowMin === windowMax) return undefined
  throw new ProblemError({
    code: 'missing-key',
    message: 'A window needs both windowMin and windowMax.',
    ...document.placeOf(['exponent']),
  })
}
