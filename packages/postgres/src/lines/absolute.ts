/* A row counts times and fences from its birth. Callers get them counted from the epoch. */
import type { TicketNotice, TicketState } from '@lockline/core';
import type { Answer } from './draft.js';

export function absoluteAnswer(answer: Answer, born: number): Answer {
  if (typeof answer === 'string') return answer;
  if ('holders' in answer) {
    const since = (ticket: TicketState): number => Math.floor(born / 1000) + ticket.since;
    return {
      holders: answer.holders.map((it) => ({ ...it, since: since(it), fence: born + it.fence })),
      waiters: answer.waiters.map((it) => ({ ...it, since: since(it) })),
    };
  }
  if (answer.state === 'waiting') return { ...answer, serial: born + answer.serial };
  if (answer.state !== 'held') return answer;
  return { state: 'held', serial: born + answer.serial, fence: born + answer.fence };
}

export function absoluteNotice(notice: TicketNotice, born: number): TicketNotice {
  if (notice.type !== 'admitted') return notice;
  return { ...notice, serial: born + notice.serial, fence: born + notice.fence };
}
