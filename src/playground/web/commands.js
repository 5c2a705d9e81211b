// The bot's slash commands as a flat list, and finding one by what has been typed.

/**
 * @typedef {import('./server.js').Json} Json
 * @typedef {{name: string, description: string, options: Json[], open: boolean}} Command
 */

export const OPTION = { subCommand: 1, group: 2, integer: 4, boolean: 5, user: 6, channel: 7, role: 8, number: 10 };

const [SLASH, ON_MESSAGE] = [1, 3];

/** Those in the menu of a message. @param {Json[]} registered @returns {Json[]} */
export const messageCommands = (registered) => registered.filter(({ type }) => type === ON_MESSAGE);

/**
 * Each sub-command is an entry, named as in `admin status`.
 * @param {Json[]} registered @param {string} locale @returns {Command[]}
 */
export function flatten(registered, locale) {
  return registered.filter(({ type }) => type === SLASH).flatMap((command) => leaves(translated(command, locale), command.name, command.open));
}

/** With its descriptions and its choices' labels in a locale. @param {Json} node @param {string} locale @returns {Json} */
function translated(node, locale) {
  return {
    ...node,
    description: node.description_localizations?.[locale] ?? node.description,
    options: node.options?.map((/** @type {Json} */ option) => translated(option, locale)),
    choices: node.choices?.map((/** @type {Json} */ it) => ({ ...it, name: it.name_localizations?.[locale] ?? it.name })),
  };
}

/** @param {Json} node @param {string} name @param {boolean} open @returns {Command[]} */
function leaves(node, name, open) {
  /** @type {Json[]} */
  const options = node.options ?? [];
  const branches = options.filter((option) => option.type <= OPTION.group);
  if (branches.length === 0) return [{ name, description: node.description, options, open }];
  return branches.flatMap((branch) => leaves(branch, `${name} ${branch.name}`, open));
}

/** Those with a word that starts as the line does, best first. @param {Command[]} commands @param {string} line */
export function matching(commands, line) {
  if (!line.startsWith('/')) return [];
  const typed = line.slice(1).toLowerCase();
  const rank = (/** @type {Command} */ { name }) => Number(name !== typed) + Number(!name.startsWith(typed));
  const found = commands.filter(({ name }) => ` ${name}`.includes(` ${typed}`) || `${name} ` === typed);
  return found.sort((a, b) => rank(a) - rank(b));
}
