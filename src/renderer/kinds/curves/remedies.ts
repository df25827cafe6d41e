import type { Finding } from '#shared/model/finding'
import { showTab } from '../../app/navigation.svelte'
import type { Remedy } from '../../components/remedy'

const OF_EXPONENTS = ['exponent-drift', 'noisy-zero-point']

/** A warning about an exponent is often the first that a designer hears of one. */
export function curveRemedies(_run: unknown, { code }: Finding): Remedy[] {
  function apply(): Promise<void> {
    showTab('exponents')
    return Promise.resolve()
  }
  return OF_EXPONENTS.includes(code) ? [{ label: 'What is an exponent?', apply }] : []
}
