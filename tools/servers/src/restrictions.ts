import { createHash } from 'node:crypto';

/** The ways in which hosted services differ from Redis itself. */
export interface Restrictions {
  /** Scripts may not call these. They still work outside scripts. */
  readonly notInScripts?: readonly ('INFO' | 'TIME')[];
  readonly refuseKeylessScripts?: boolean;
  /** Sections that INFO lacks, by their headings, such as `Replication`. */
  readonly withoutInfoSections?: readonly string[];
  /** Fields of INFO with a fixed value, such as `master_replid` or `redis_version`. */
  readonly infoFields?: Readonly<Record<string, string>>;
}

/** Scripts may not call it, and it takes any number of arguments. */
const FORBIDDEN_IN_SCRIPTS = 'UNSUBSCRIBE';
const REFUSAL =
  "return redis.error_reply('ERR Lua scripts without any input keys are not supported')";

const sha1 = (source: string): string => createHash('sha1').update(source, 'latin1').digest('hex');

/** Rewrites commands so that a plain Redis answers them as the restricted service would. */
export function restrict(restrictions: Restrictions): (command: string[]) => string[] {
  const { notInScripts = [], refuseKeylessScripts } = restrictions;
  const prelude = infoPrelude(restrictions);
  const rewrittenShas = new Map<string, string>();

  function rewriteScript(source: string): string {
    let rewritten = source.replace(/^(#!.*\n)?/, (shebang) => shebang + prelude);
    for (const name of notInScripts) {
      rewritten = rewritten.replaceAll(`'${name}'`, `'${FORBIDDEN_IN_SCRIPTS}'`);
    }
    // SCRIPT LOAD tells the client the second of these.
    for (const known of [source, rewritten]) rewrittenShas.set(sha1(known), sha1(rewritten));
    return rewritten;
  }

  return (command) => {
    const [name = '', first = '', ...rest] = command;
    if (refuseKeylessScripts && /^eval/i.test(name) && rest[0] === '0')
      return ['EVAL', REFUSAL, '0'];
    if (/^eval(_ro)?$/i.test(name)) return [name, rewriteScript(first), ...rest];
    // An unknown script must miss, even if the server has it from a client that came directly.
    if (/^evalsha/i.test(name)) return [name, rewrittenShas.get(first) ?? '0'.repeat(40), ...rest];
    if (/^script load$/i.test(`${name} ${first}`)) return [name, first, ...rest.map(rewriteScript)];
    if (prelude && /^info$/i.test(name)) {
      return [
        'EVAL',
        `${prelude}return redis.call('INFO', unpack(ARGV))`,
        '0',
        ...command.slice(1),
      ];
    }
    return command;
  };
}

/** Lua that puts a `redis` of its own before a script, which edits what INFO returns. */
function infoPrelude({ withoutInfoSections = [], infoFields = {} }: Restrictions): string {
  const edits = [
    ...withoutInfoSections.map((heading) => `:gsub('# ${heading}\\r\\n[^#]*', '')`),
    ...Object.entries(infoFields).map(
      ([field, value]) => `:gsub('\\n${field}:[^\\r]*', '\\n${field}:${value}')`,
    ),
  ];
  if (edits.length === 0) return '';
  return `local function editingInfo(call)
  return function(name, ...)
    local reply = call(name, ...)
    if name:lower() ~= 'info' or type(reply) ~= 'string' then return reply end
    return (reply${edits.join('')})
  end
end
local redis = setmetatable(
  { call = editingInfo(redis.call), pcall = editingInfo(redis.pcall) }, { __index = redis })
`;
}
