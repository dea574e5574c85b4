// The package has no types. These are the parts that xml.ts uses.
declare module 'saxen' {
  type Decode = (text: string) => string
  export class Parser {
    on(
      event: 'openTag',
      handler: (name: string, attributes: () => Record<string, string>, decode: Decode) => void,
    ): void
    on(event: 'text', handler: (text: string, decode: Decode) => void): void
    on(event: 'closeTag' | 'cdata', handler: (text: string) => void): void
    parse(xml: string): void
  }
}
