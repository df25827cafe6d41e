/** The part of saxen that is used here. The package has no types of its own. */
declare module 'saxen' {
  export class Parser {
    on(
      event: 'openTag',
      handle: (
        name: string,
        attributes: () => Partial<Record<string, string>>,
        decode: (text: string) => string,
      ) => void,
    ): this
    on(event: 'closeTag' | 'text', handle: (nameOrText: string) => void): this
    parse(xml: string): void
  }
}
