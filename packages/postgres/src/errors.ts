/** Only a change to the database or to the program can fix this. */
export class ConfigurationError extends Error {
  override readonly name = 'ConfigurationError';
}

/** An unknown database, a missing privilege, or a table that is not Lockline's. */
const PERMANENT = /^(3D000|42501|42703|42P10)$/;
/** A wrong password or an unknown role. */
const LOGIN_REFUSED = /^28...$/;
/** lock_not_available and deadlock_detected. */
const BLOCKED = /^(55P03|40P01)$/;
const DIVISION_BY_ZERO = '22012';

/** PostgreSQL's SQLSTATE, or Node's code for a broken connection. */
export function getErrorCode(error: unknown): string {
  return String((error as { code?: unknown } | undefined)?.code);
}

export function isPermanent(error: unknown): boolean {
  return error instanceof ConfigurationError || PERMANENT.test(getErrorCode(error));
}

export function isLoginRefused(error: unknown): boolean {
  return LOGIN_REFUSED.test(getErrorCode(error));
}

/** Another transaction holds a lock that the statement needed. Nothing was changed. */
export function isBlocked(error: unknown): boolean {
  return BLOCKED.test(getErrorCode(error));
}

/** See `assertSql`. Nothing was changed. */
export function isFailedAssertion(error: unknown): boolean {
  return getErrorCode(error) === DIVISION_BY_ZERO;
}

/** Whether the server sent the error, as opposed to the socket or `pg`. */
export function isServerError(error: unknown): boolean {
  return (error as { severity?: unknown } | undefined)?.severity !== undefined;
}
