/* Tells the errors that may pass from those that a retry cannot help, by the code that Redis gives. */

/** A server or a setting that locks cannot work with. */
export class Misconfiguration extends Error {}

/** Redis 6.2, and Lua itself, put this before the error of a command in a script. */
const SCRIPT_WRAPPING = /^(ERR )?(Error running script \(.*?\): )?(@?user_script: ?\d+: )+-?/;

const PERMANENT_CODES = new Set(['NOAUTH', 'WRONGPASS', 'LOCKLINE']);
/** These have no code of their own, on some versions. */
const DENIED_BY_ACL = /ACL failure|can't (run this command|access|publish)/;
const UNSUPPORTED = /unknown (redis )?command|not allowed from script|not supported/i;
const MISUSED = /invalid password|AUTH |subscriber mode|PubSub mode|allowed in this context/;

function messageOf(error: unknown): string {
  return String((error as Error | undefined)?.message ?? error).replace(SCRIPT_WRAPPING, '');
}

/** Such as OOM. `ERR` stands for any error that has none. */
function codeOf(error: unknown): string {
  return /^[A-Z]{3,}(?= |$)/.exec(messageOf(error))?.[0] ?? 'ERR';
}

function says(error: unknown, text: RegExp): boolean {
  return codeOf(error) === 'ERR' && text.test(messageOf(error));
}

export function isDeniedByAcl(error: unknown): boolean {
  return codeOf(error) === 'NOPERM' || says(error, DENIED_BY_ACL);
}

/** The server will not run this command for this user. */
export function isDenied(error: unknown): boolean {
  return isDeniedByAcl(error) || says(error, UNSUPPORTED);
}

/** The script as a whole failed, in a way that a single one of its keys can cause. */
export function mayConcernOneKey(error: unknown): boolean {
  const message = String((error as Error | undefined)?.message);
  if (isDeniedByAcl(error)) return /\bkeys?\b/.test(message);
  return codeOf(error) === 'ERR' && message.includes('user_script') && !isDenied(error);
}

export function isCrossSlot(error: unknown): boolean {
  return /^(ERR )?CROSSSLOT /.test(messageOf(error));
}

/** Whether the same call would fail the same way, however often it is retried. */
export function isPermanent(error: unknown, followsRedirections: boolean): boolean {
  if (codeOf(error) === 'MOVED') return !followsRedirections;
  return (
    error instanceof Misconfiguration ||
    PERMANENT_CODES.has(codeOf(error)) ||
    isCrossSlot(error) ||
    isDenied(error) ||
    says(error, MISUSED)
  );
}
