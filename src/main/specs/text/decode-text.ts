import type { Finding } from '#shared/model/finding'
import { ProblemError } from '#shared/model/problem'
import { wholeFileSource } from '#shared/model/source-text'
import type { SpecFile } from '#shared/model/spec-file'
import { formatInteger } from '#shared/model/words'
import { LIMITS } from '../limits'

export interface DecodedText {
  /** Without the byte-order mark. */
  text: string
  encoding: string
  hasByteOrderMark: boolean
  /** Present when the encoding is a guess. */
  note?: Finding
}

/** UTF-32LE comes before UTF-16LE, whose mark is the start of its own. */
const BYTE_ORDER_MARKS: [encoding: string, mark: number[]][] = [
  ['UTF-8', [0xef, 0xbb, 0xbf]],
  ['UTF-32LE', [0xff, 0xfe, 0, 0]],
  ['UTF-32BE', [0, 0, 0xfe, 0xff]],
  ['UTF-16LE', [0xff, 0xfe]],
  ['UTF-16BE', [0xfe, 0xff]],
]
const SAMPLE_BYTES = 4096
const SAVE_AS_UTF8 = 'Save the file as UTF-8.'

/** Unicode is recognised. Anything else is read in the `chosen` encoding, or else in a guessed one. */
export async function decodeText(file: SpecFile, chosen?: string): Promise<DecodedText> {
  checkLineCount(file)
  const decoded = await decode(file, chosen)
  if (decoded.text.includes('\0')) throw notText(file)
  return decoded
}

/** Counts bytes, to stop before anything is kept for each line. */
function checkLineCount({ path, bytes }: SpecFile): void {
  for (const lineEnd of [0x0a, 0x0d]) {
    for (let at = bytes.indexOf(lineEnd), lines = 1; at >= 0; at = bytes.indexOf(lineEnd, at + 1)) {
      if (++lines <= LIMITS.fileLines) continue
      const message = `"${path}" has more than ${formatInteger(LIMITS.fileLines)} lines.`
      throw new ProblemError({ code: 'too-large', message, file: path })
    }
  }
}

async function decode(file: SpecFile, chosen: string | undefined): Promise<DecodedText> {
  const { path, bytes } = file
  const marked = BYTE_ORDER_MARKS.find(([, mark]) => mark.every((byte, at) => bytes[at] === byte))?.[0]
  const hasByteOrderMark = marked !== undefined
  const unicode = marked ?? unmarkedUtf16(bytes)
  const text = (unicode ?? 'UTF-8') === 'UTF-8' ? strictUtf8(bytes) : undefined
  if (text !== undefined) return { text, encoding: 'UTF-8', hasByteOrderMark }
  if (unicode === undefined && bytes.includes(0)) throw notText(file)

  const { guessEncoding } = await import('./guess-encoding')
  const known = unicode ?? chosen
  const encoding = known ?? guessEncoding(bytes)
  const decoded = { text: await decodeAs(file, encoding), encoding, hasByteOrderMark }
  if (known !== undefined) return decoded
  const sample = /\P{ASCII}\p{L}{0,12}/u.exec(decoded.text)!
  const { line } = wholeFileSource(path, decoded.text).placeAt(sample.index)
  const message = `${path} is not UTF-8, so it was read as ${encoding}. If "${sample[0]}" looks wrong, choose another encoding or save the file as UTF-8.`
  return { ...decoded, note: { code: 'assumed-encoding', severity: 'info', message, file: path, line } }
}

function strictUtf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    return undefined
  }
}

/** Spaces, digits and line ends put a zero in every other byte of UTF-16, and hardly any in the rest. */
function unmarkedUtf16(bytes: Uint8Array): string | undefined {
  const sample = bytes.subarray(0, SAMPLE_BYTES)
  const zerosAt = (parity: number): number =>
    sample.filter((byte, at) => byte === 0 && at % 2 === parity).length
  const [even, odd] = [zerosAt(0), zerosAt(1)]
  if (Math.max(even, odd) <= Math.max(sample.length / 20, 4 * Math.min(even, odd))) return undefined
  return odd > even ? 'UTF-16LE' : 'UTF-16BE'
}

/** Node's own decoders depend on how it was built, and some versions read Windows-1252 wrongly. */
async function decodeAs({ path, bytes }: SpecFile, encoding: string): Promise<string> {
  const { default: iconv } = await import('iconv-lite')
  const message = `"${encoding}" is not an encoding that Playgauge knows.`
  if (!iconv.encodingExists(encoding)) {
    const hint = 'Try GBK, Big5, Shift_JIS, EUC-KR, Windows-1251 or Windows-1252.'
    throw new ProblemError({ code: 'unknown-encoding', message, hint, file: path })
  }
  const text = iconv.decode(bytes, encoding)
  const isCutShort = /^UTF-(16|32)/.test(encoding) && bytes.length % 2 === 1
  const damage = isCutShort ? text.length : text.indexOf('\uFFFD')
  if (damage < 0) return text
  throw new ProblemError({
    code: 'bad-encoding',
    message: `The file reads as ${encoding} up to here, but this character does not.`,
    hint: `Type it again. ${SAVE_AS_UTF8}`,
    ...wholeFileSource(path, text).placeAt(damage),
  })
}

function notText({ path }: SpecFile): ProblemError {
  return new ProblemError({
    code: 'not-text',
    message: `"${path}" is not a text file.`,
    hint: 'Renaming a file does not convert it. Save it again as plain text, in UTF-8.',
    file: path,
  })
}
