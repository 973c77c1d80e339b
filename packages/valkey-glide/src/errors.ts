/* The store classes errors by the code that Redis gives, and GLIDE rewords them. */

const REWORDED = /^(?:An error was signalled by the server:? ?- )?(\w+): /;

/** GLIDE's other names are the code in small letters, or do not matter to the store. */
const CODES: Record<string, string> = {
  ResponseError: 'ERR',
  PermissionDenied: 'NOPERM',
  NoScriptError: 'NOSCRIPT',
  BusyLoadingError: 'LOADING',
};

export function rethrowAsRedisSaidIt(error: Error): never {
  const message = error.message.replace(
    REWORDED,
    (_, name: string) => `${CODES[name] ?? name.toUpperCase()} `,
  );
  throw message === error.message ? error : new Error(message, { cause: error });
}
