/* Just enough of the Redis protocol, versions 2 and 3, to tell where a message ends. */

/** Where the value that starts at `start` ends, or undefined if it has not all arrived. */
function endOf(text: string, start: number): number | undefined {
  const lineEnd = text.indexOf('\r\n', start);
  if (lineEnd < 0) return undefined;
  const [type, size] = [text.charAt(start), Number(text.slice(start + 1, lineEnd))];
  let end: number | undefined = lineEnd + 2;
  if ('$=!'.includes(type) && size >= 0) end += size + 2;
  const items = type === '%' ? 2 * size : '*~>'.includes(type) ? size : 0;
  for (let i = 0; i < items && end !== undefined; i++) end = endOf(text, end);
  return end !== undefined && end <= text.length ? end : undefined;
}

/** Turns chunks into whole messages. They are latin1, in which one character is one byte. */
export function eachMessage(onMessage: (message: string) => void): (chunk: Buffer) => void {
  let text = '';
  return (chunk) => {
    text += chunk.toString('latin1');
    for (let end = endOf(text, 0); end !== undefined; end = endOf(text, 0)) {
      onMessage(text.slice(0, end));
      text = text.slice(end);
    }
  };
}

export function decodeCommand(message: string): string[] {
  const words: string[] = [];
  for (let start = message.indexOf('\n') + 1; start < message.length; ) {
    const end = endOf(message, start) as number;
    words.push(message.slice(message.indexOf('\n', start) + 1, end - 2));
    start = end;
  }
  return words;
}

export function encodeCommand(words: readonly string[]): Buffer {
  const parts = words.map((word) => `$${word.length}\r\n${word}\r\n`);
  return Buffer.from(`*${words.length}\r\n${parts.join('')}`, 'latin1');
}
