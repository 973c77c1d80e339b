/**
 * The `error.type` of OpenTelemetry's semantic conventions: a low-cardinality class name or error
 * code, or `_OTHER`.
 */
export function getErrorType(error: unknown): string {
  if (!Error.isError(error)) return '_OTHER';
  // `name` survives minification, but many subclasses leave it generic: pg's is `error`.
  if (typeof error.name === 'string' && !/^(error)?$/i.test(error.name)) return error.name;
  const { code } = error as NodeJS.ErrnoException;
  return (typeof code === 'string' && code) || error.constructor.name || '_OTHER';
}
