import {
  type BotDefinition,
  InputError,
  type Player,
  parseOptions,
  quote,
  unknownName,
} from '@agon/engine';

/** Starts with a letter or digit, so that no spreadsheet or results file takes it for anything else. */
const NAME = /^[\p{L}\p{N}][\p{L}\p{N}\p{M}\p{P}\p{S} ]{0,99}$/u;

/** Reads `key=value` settings. `example` shows the user what one looks like. */
export function parseSettings(
  settings: readonly string[],
  example: string,
): Record<string, string> {
  const values = new Map<string, string>();
  for (const setting of settings) {
    const [, key, value] = setting.match(/^\s*([^=]+?)\s*=(.*)$/s) ?? [];
    if (!key) throw new InputError(`${quote(setting)} needs the form key=value, as in ${example}.`);
    if (values.has(key)) throw new InputError(`The option ${key} is given twice.`);
    values.set(key, value);
  }
  return Object.fromEntries(values);
}

/**
 * Turns specs of the form `[name=]bot[:key=value,...]` into players. A bot with no name is called
 * by its spec, and numbered if it is entered more than once.
 */
export function resolvePlayers(specs: readonly string[], bots: readonly BotDefinition[]): Player[] {
  const entries = specs.map((spec) => {
    const [, name, rest] = spec.match(/^(?:([^=:]*)=)?(.*)$/s) ?? [];
    return { name: name?.trim().replace(/ +/g, ' ').normalize(), rest: rest.trim() };
  });
  const taken = new Set<string>();
  for (const { name } of entries) {
    if (name === undefined) continue;
    if (!NAME.test(name)) {
      const rule = 'starts with a letter or digit and has at most 100 printable characters';
      throw new InputError(`${quote(name)} cannot name a bot. A name ${rule}.`);
    }
    if (taken.has(name)) throw new InputError(`Two bots are named ${quote(name)}. Rename one.`);
    taken.add(name);
  }
  const unusedName = (spec: string) => {
    let name = spec;
    for (let copy = 2; taken.has(name); copy++) name = `${spec}#${copy}`;
    taken.add(name);
    return name;
  };

  return entries.map(({ name, rest }) => {
    const [id] = rest.split(':', 1);
    const bot = bots.find((candidate) => candidate.id === id);
    if (!bot) {
      throw unknownName(
        'bot',
        id,
        bots.map((candidate) => candidate.id),
      );
    }
    const settings = rest
      .slice(id.length + 1)
      .split(',')
      .filter(Boolean);
    const options = parseOptions(bot.options, parseSettings(settings, `${id}:key=1,other=2`), id);
    return { name: name ?? unusedName(rest), create: (context) => bot.create(context, options) };
  });
}
