import type { Build, Client } from './protocol.js';
import type { Stage } from './stage.js';

/** A way in which the locks let their user down. Anything else that goes wrong is thrown. */
export type Symptom = 'overlap' | 'early grant' | 'pause' | 'loss' | 'failed call' | 'wrong report';

/** The same run without the guard, which proves that the run can see what the guard prevents. */
export interface Control extends Build {
  readonly shows: Symptom;
}

export interface Fault {
  readonly id: string;
  readonly title: string;
  /** Holders may rightly lose their locks. Otherwise any loss is a false one. */
  readonly costsLocks?: boolean;
  readonly control?: Control;
  /**
   * A `quick` run does not judge by speed, so CI can have it. A `long` one starts first. A `precise`
   * one judges by fractions of a second, and gets the machine to itself.
   */
  readonly kind?: 'quick' | 'long' | 'precise';
  readonly onlyClient?: Client;
  /** Throws if the fault did not take, or work did not go on. May return a remark. */
  run(stage: Stage): Promise<string | undefined>;
}

export const LEASE = 10_000;
export const HOLD_OFF = 14_000;
/** The most that passes for "about a second", with room for a busy machine. */
export const ABOUT_A_SECOND = 2_500;

export const NO_HOLD_OFF: Control = { store: { holdOff: 0 }, shows: 'overlap' };
