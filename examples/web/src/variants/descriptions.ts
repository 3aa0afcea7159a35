// Renames the sections of a text of descriptions, so that their names clash with no others.

/** The first line of a section, `[name]` or `[name:parent]`. */
const HEADING = /^[ \t]*\[([^:\]\n]*)(?::([^\]\n]*))?\]/gm;

/** Names that differ only in case or punctuation may stand for each other. */
function simplified(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

function namesIn(text: string): Set<string> {
  return new Set(
    [...text.matchAll(HEADING)].flatMap(([, name = "", parent = ""]) => [name, parent].map(simplified)),
  );
}

/** Returns a test for the names that a text gives to its sections or inherits from. */
export function isUsedIn(text: string): (name: string) => boolean {
  const used = namesIn(text);
  return (name) => used.has(simplified(name));
}

/** Compares two excerpts. In each, the first section has a built-in parent, and every other inherits from the one before. */
export function isSameButForNames(one: string, other: string): boolean {
  const nameless = (text: string): string =>
    text.replace(
      HEADING,
      (_, _name, parent: string | undefined, offset) => `[${offset === 0 ? (parent ?? "") : ""}]`,
    );
  return nameless(one) === nameless(other);
}

/**
 * Adds a number to each section name that is taken, so that `[mine:chess]` becomes `[mine-2:chess]`. Sections keep
 * their parents. Returns the new text, and the new name of each section by its old one.
 */
export function withFreeNames(
  text: string,
  isTaken: (name: string) => boolean,
): { text: string; names: Map<string, string> } {
  const [used, names] = [namesIn(text), new Map<string, string>()];
  const freeName = (name: string): string => {
    if (!isTaken(name)) return name;
    let number = 2;
    while (isTaken(`${name}-${number}`) || used.has(simplified(`${name}-${number}`))) number++;
    used.add(simplified(`${name}-${number}`));
    return `${name}-${number}`;
  };
  // A parent is an earlier section if there is one, and else built in.
  const parentNamed = (parent: string): string =>
    names.get(parent) ??
    [...names].findLast(([name]) => simplified(name) === simplified(parent))?.[1] ??
    parent;
  const renamed = text.replace(HEADING, (_, written: string, parent: string | undefined) => {
    const [name, inheritance] = [
      written.trim(),
      parent === undefined ? "" : `:${parentNamed(parent.trim())}`,
    ];
    const free = names.get(name) ?? freeName(name);
    names.set(name, free);
    return `[${free}${inheritance}]`;
  });
  return { text: renamed, names };
}
