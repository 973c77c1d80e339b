import type { Owner } from '@lockline/core';
import ms from 'ms';
import stringWidth from 'string-width';

/** Makes control characters, and those that reorder a line, visible. The result is valid in JSON. */
export function escapeControls(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function redactPasswords(text: string): string {
  return text.replace(/:\/\/\S*@/g, '://***@').replace(/(password=)[^\s&']+/gi, '$1***');
}

export function warn(message: string): void {
  console.error(`lockline: ${escapeControls(redactPasswords(message))}`);
}

export function describeOwner({ pid, host }: Owner): string {
  return `${pid}@${host}`;
}

/** The time that is this many ms from now, in UTC and rounded up to a second. */
export function formatTimeAfter(delay: number): string {
  return new Date(Math.ceil((Date.now() + delay) / 1000) * 1000).toISOString().replace('.000', '');
}

export function formatHoldOff(left: number): string {
  return `${ms(left)} left, after a restart or failover: no lock is given until ${formatTimeAfter(left)}`;
}

export function toJson(value: unknown): string {
  return escapeControls(JSON.stringify(value));
}

/** `stringWidth` alone would take a third of the time of a long listing. */
const getWidth = (text: string): number =>
  /^[ -~]*$/.test(text) ? text.length : stringWidth(text);

export function formatTable(header: string[], rows: string[][]): string {
  const lines = [header, ...rows.map((row) => row.map(escapeControls))];
  const widths = header.map((_, i) =>
    lines.reduce((maxWidth, line) => Math.max(maxWidth, getWidth(line[i] ?? '')), 0),
  );
  const pad = (cell: string, i: number): string =>
    cell + ' '.repeat((widths[i] ?? 0) - getWidth(cell));
  return lines.map((line) => line.map(pad).join('  ').trimEnd()).join('\n');
}

/** `500ms`, `30s`, `1m30s`, `2 hours`. A bare number is seconds, as for flock and sleep. */
export function parseDuration(text: string): number {
  const trimmed = text.trim();
  if (/^(forever|inf|infinity)$/i.test(trimmed)) return Infinity;
  if (/^\d*\.?\d+$/.test(trimmed)) return Number(trimmed) * 1000;
  const parts = trimmed.split(/(?<=[a-z])\s*(?=\d)/i);
  const valid = parts.every((part) => /^\d*\.?\d+ *[a-z]+$/i.test(part));
  return valid ? parts.reduce((sum, part) => sum + ms(part as ms.StringValue), 0) : Number.NaN;
}
