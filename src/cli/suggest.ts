/** Insertions, deletions, replacements and swaps of neighbours that turn one word into the other, counted up to `most`. */
function withinEdits(a: string, b: string, most: number): boolean {
  if (a === b) return true;
  if (a[0] === b[0]) return withinEdits(a.slice(1), b.slice(1), most);
  if (most === 0) return false;
  const rests = [
    [a.slice(1), b],
    [a, b.slice(1)],
    [a.slice(1), b.slice(1)],
    ...(a[0] === b[1] && a[1] === b[0] ? [[a.slice(2), b.slice(2)]] : []),
  ];
  return rests.some(([restOfA, restOfB]) => withinEdits(restOfA, restOfB, most - 1));
}

/** Commander cannot suggest commands here, because a word that it does not know is a program to run. */
export const similarCommand = (word: string, commands: string[]) =>
  commands.find((command) => withinEdits(word.toLowerCase(), command, command.length > 4 ? 2 : 1));
