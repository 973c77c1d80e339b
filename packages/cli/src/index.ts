import { CommanderError } from 'commander';
import { separateCommandArguments } from './arguments.js';
import { OTHER_SIGNALS, TERMINATION_SIGNALS } from './child.js';
import { getExitCode } from './exit.js';
import { isIgnored } from './inherited.js';
import { createProgram } from './program.js';
import { warn } from './text.js';

/** Runs the `lockline` command and sets the process's exit code. */
export async function main(argv: string[]): Promise<void> {
  // As in `lockline ls | head`.
  process.stdout.on('error', () => process.exit());
  for (const signal of [...TERMINATION_SIGNALS, ...OTHER_SIGNALS].filter(isIgnored))
    process.on(signal, () => {});
  try {
    const program = createProgram();
    await program.parseAsync(separateCommandArguments(program, argv.slice(2)), { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) warn((error as Error).message);
    process.exitCode = getExitCode(error);
  }
}
