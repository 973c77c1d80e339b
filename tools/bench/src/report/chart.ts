import { CLIENTS } from '@lockline/clients';
import { type Comparison, formatTimes } from './summary.js';

const [WIDTH, TOP, ROW, BAR] = [720, 64, 28, 10];
/** Where a ratio of 1 lies, and the width of a factor of 10. */
const [PARITY, DECADE] = [360, 150];
const COLOURS = ['#0072b2', '#e69f00'];

const xOf = (ratio: number): number =>
  Math.round(PARITY + DECADE * Math.min(Math.max(Math.log10(ratio), -1), 2));

const text = (x: number, y: number, anchor: string, content: string): string =>
  `<text x="${x}" y="${y}" text-anchor="${anchor}">${content}</text>`;

const box = (x: number, y: number, width: number, client: number): string =>
  `<rect x="${x}" y="${y}" width="${width}" height="${BAR}" fill="${COLOURS[client]}"/>`;

/** An SVG of Lockline's advantage over the best peer, on a log scale. */
export function drawChart(rows: (Comparison & { scenario: string })[]): string {
  const height = TOP + rows.length * ROW + 8;
  const title = 'Times better than the best peer; left of 1x is worse';
  const grid = [0.1, 1, 10, 100].flatMap((ratio) => [
    `<path d="M${xOf(ratio)} ${TOP - 6}V${height - 8}" stroke="${ratio === 1 ? '#333' : '#ddd'}"/>`,
    text(xOf(ratio), TOP - 12, 'middle', `${ratio}x`),
  ]);
  const legend = CLIENTS.flatMap((client, i) => [
    box(500 + 90 * i, 13, BAR, i),
    text(514 + 90 * i, 22, 'start', client),
  ]);
  const bars = rows.flatMap(({ scenario, figure, ratios }, row) => {
    const top = TOP + row * ROW;
    return [
      text(12, top + 15, 'start', `${scenario}: ${figure}`),
      ...Object.values(ratios).flatMap(({ value: ratio }, i) => {
        const [x, y] = [xOf(ratio), top + i * (BAR + 2)];
        return [
          box(Math.min(x, PARITY), y, Math.abs(x - PARITY), i),
          text(
            x + (ratio < 1 ? -4 : 4),
            y + 9,
            ratio < 1 ? 'end' : 'start',
            `${formatTimes(ratio)}x`,
          ),
        ];
      }),
    ];
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" font-family="sans-serif" font-size="12">`,
    `<title>${title}</title>`,
    '<rect width="100%" height="100%" fill="#fff"/>',
    text(12, 22, 'start', title),
    ...legend,
    ...grid,
    ...bars,
    '</svg>\n',
  ].join('\n');
}
