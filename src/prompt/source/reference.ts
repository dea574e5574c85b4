const SOURCE_FILE = String.raw`.*\.(?:py|[jt]sx|[cm]?[jt]s)`

export function isSourceFile(file: string): boolean {
  return new RegExp(`^${SOURCE_FILE}$`, 'is').test(file)
}

/** Splits `app/sql.py#NAME`. Any other path has no name. */
export function splitReference(written: string): { file: string; name?: string } {
  const [, file = written, name] = new RegExp(`^(${SOURCE_FILE})#([^/]*)$`, 'is').exec(written) ?? []
  return { file, name }
}
