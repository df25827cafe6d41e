import { magnitudeOf } from '#shared/model/decimal'
import type { Scalar } from '#shared/model/game/inputs'
import { knobsOf, type Knob } from '#shared/model/game/knobs'
import { problemsOf } from '#shared/model/problem'
import { recordOf } from '#shared/model/records'
import { fullScaleOf, type Reading } from '../formulas/formula'
import type { Game } from '../game/game'
import { valueFor } from '../game/knob-values'
import type { Check, GoalRange, ReadingSubject } from './check'
import { NOTATIONS, parseGoal, type GoalNotation } from './parse-goal'
import type { Phrase } from './phrase'

export type CheckedGame = Pick<Game, 'kind' | 'inputs' | 'script' | 'outputs' | 'readings' | 'scan'>

const PLACED = /^(.+?)\s(?:at\s(?!\s*(?:least|most)\s)(.+)|(everywhere))$/

export class BalanceCheckParser {
  private readonly knobs: Map<string, Knob>
  private readonly declared: Record<string, Scalar>
  private readonly readingNames: string[]
  private readonly sweptParam: string | null

  constructor(private readonly game: CheckedGame) {
    const knobs = knobsOf(game.inputs)
    this.knobs = new Map(knobs.map((knob) => [knob.name, knob]))
    this.declared = recordOf(knobs, ({ name, value }) => [name, value])
    this.readingNames = game.readings.map(({ info }) => info.name)
    this.sweptParam = game.scan.choices.param ?? null
  }

  parse(subject: Phrase, goal: Phrase): Pick<Check, 'subject' | 'goal'> {
    if (subject.find(this.readingNames) !== undefined) return this.readingCheck(subject, goal)
    const critical = subject.match(/^critical\s+point(?:\s+of\s(.+))?$/)
    if (critical) {
      const param = critical[0] ? this.knob(critical[0]).name : this.sweptParam
      return {
        subject: { kind: 'critical-point', param },
        goal: parseGoal(goal, this.sweepNotation),
      }
    }
    const exponent = subject.match(/^exponent(?:\s+of\s(.+))?$/)
    if (!exponent) return this.readingCheck(subject, goal)
    const reading = exponent[0]?.oneOf(this.readingNames, 'reading') ?? this.readingNames[0]!
    return {
      subject: { kind: 'exponent', reading, param: this.sweptParam },
      goal: parseGoal(goal, NOTATIONS.decimal),
    }
  }

  /** The place may follow the goal or the reading: "win at enemyAttack 16 is 550 to 700". */
  private readingCheck(subject: Phrase, goal: Phrase): Pick<Check, 'subject' | 'goal'> {
    const afterGoal = goal.match(PLACED)
    const afterName = afterGoal || subject.find(this.readingNames) ? undefined : subject.match(PLACED)
    const [, place, everywhere] = afterGoal ?? afterName ?? []
    const reading = (afterName?.[0] ?? subject).oneOf(
      [...this.readingNames, 'critical point', 'exponent'],
      'reading',
    )
    const found =
      this.game.readings.find(({ info }) => info.name === reading) ??
      subject.refuse(`The ${reading} belongs to the whole scan, so it has no "at".`)
    const at = place ? this.conditions(place) : []
    return {
      subject: {
        kind: 'reading',
        reading,
        everywhere: everywhere !== undefined,
        at,
        declared: this.declared,
      },
      goal: parseGoal(afterGoal?.[0] ?? goal, this.notationOf(found)),
    }
  }

  /** The mean of a whole number is no rate, but any other figure could be one. */
  private notationOf({ info, formula }: Reading): GoalNotation {
    if (info.unit === 'permille') return { whole: 3, refuses: 'fractions' }
    const isCount = this.game.outputs.some(({ name, type }) => name === info.output && type === 'integer')
    const whole = isCount ? undefined : magnitudeOf(fullScaleOf(formula))
    return { whole, thousandths: info.unit === 'milli' ? 'decimals' : undefined }
  }

  private conditions(place: Phrase): ReadingSubject['at'] {
    const [first, rest] = place.match(/^(.+?)(?:,?\sand\s|,\s)(.+)$/) ?? [place]
    const [name, value] =
      first!.match(/^(.+?)\s*=\s*(.+)$/) ??
      first!.match(/^(.+?)\s([+-]?[\d.]+%?\s+to\s+[+-]?[\d.]+%?|"[^"]*"|\S+)$/) ??
      first!.refuse('After "at" come a parameter and its value.', 'Write, for example, "at enemyAttack 16".')
    const knob = this.knob(name!)
    return [
      { knob: knob.name, wanted: wantedOf(knob, value!, this.sweepNotation) },
      ...(rest ? this.conditions(rest) : []),
    ]
  }

  private knob(name: Phrase): Knob {
    return this.knobs.get(name.oneOf([...this.knobs.keys()], 'parameter or table cell'))!
  }

  /** Only a script's parameters can be decimals and percentages. */
  private get sweepNotation(): GoalNotation {
    return this.game.script ? { whole: 0 } : NOTATIONS.whole
  }
}

function wantedOf(knob: Knob, value: Phrase, notation: GoalNotation): Scalar | GoalRange {
  if (typeof knob.value === 'number' && value.match(/\sto\s/)) {
    const { low, high } = parseGoal(value, notation)
    return { low, high }
  }
  try {
    return valueFor(knob, value.unquoted)
  } catch (error) {
    const [{ message, hint, code }] = problemsOf(error)
    return value.refuse(message, hint, code)
  }
}
