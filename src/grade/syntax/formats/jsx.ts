import { babelParser } from '../engines/babel.js'
import type { Parser } from '../parser.js'

export const parser: Parser = babelParser([{ plugins: ['jsx'] }])
