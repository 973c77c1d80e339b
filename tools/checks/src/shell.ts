import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

export const ROOT = join(__dirname, '../../..');

/** Runs a program to its end, and throws with all its output if it fails. */
export function run(
  cwd: string,
  [program = '', ...args]: string[],
  env: NodeJS.ProcessEnv = {},
): string {
  const { status, error, stdout, stderr } = spawnSync(program, args, {
    cwd,
    env: { ...process.env, ...env },
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  });
  if (status !== 0) throw new Error(`${program} ${args.join(' ')}\n${error ?? stdout + stderr}`);
  return stdout;
}

/** Named steps that all run, whichever fail. */
export class Steps {
  #passed = 0;
  #failed = 0;

  run(name: string, step: () => unknown): void {
    try {
      const remark = step();
      this.#passed++;
      console.log(`ok    ${name}${typeof remark === 'string' ? `: ${remark}` : ''}`);
    } catch (error) {
      this.#failed++;
      console.log(`FAIL  ${name}\n${(error as Error).message}`);
    }
  }

  end(): void {
    console.log(`${this.#passed} passed, ${this.#failed} failed`);
    process.exitCode = this.#failed > 0 ? 1 : 0;
  }
}
