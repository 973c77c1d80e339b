import type { Command } from 'commander';
import { Exit, Failure } from './exit.js';

/**
 * Rewrites the arguments of `run` as `OPTIONS -- NAME COMMAND...`. Left to itself, Commander takes
 * our options from anywhere on the line, and so from among the command's own arguments.
 */
export function separateCommandArguments(program: Command, args: readonly string[]): string[] {
  const options = [program, ...program.commands].flatMap((command) => command.options);
  const rest = [...args];

  /** Takes the options up to the next other word, each joined to its value. */
  const takeOptions = (): string[] => {
    const taken: string[] = [];
    while (/^-(?!-?$|\d)/.test(rest[0] ?? '')) {
      const flag = rest.shift() as string;
      if (!options.some(({ long, required }) => required && long === flag)) taken.push(flag);
      else if ((rest[0] ?? '--') !== '--') taken.push(`${flag}=${rest.shift()}`);
      else throw new Failure(Exit.usage, `${flag} needs a value`);
    }
    return taken;
  };
  const takeDashes = (): boolean => rest[0] === '--' && rest.shift() !== undefined;

  const ours = takeOptions();
  takeDashes();
  if (rest[0] !== 'run') return [...args];
  ours.push(rest.shift() as string, ...takeOptions());
  const nameFollowsDashes = takeDashes();
  // As in `run $UNSET -- make deploy`, which would run `deploy` under the lock `make`.
  if (nameFollowsDashes && !rest[0]?.startsWith('-'))
    throw new Failure(Exit.usage, "the lock's name is missing: run NAME -- COMMAND...");
  const name = rest.splice(0, 1);
  if (!nameFollowsDashes) ours.push(...takeOptions());
  takeDashes();
  return [...ours, '--', ...name, ...rest];
}
