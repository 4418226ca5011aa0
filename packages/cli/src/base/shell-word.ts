/** What sh, cmd.exe or PowerShell acts on even between double quotes. A backslash matters only before another or a quote. */
const SPECIAL_IN_QUOTES = /["“”„$`!\n]|%.+%|\\(\\|$)/;

/**
 * A text as one word of a shell command, whatever it holds. It is bare or in double quotes, which sh, cmd.exe and PowerShell
 * all read alike. A text that has no such spelling is quoted for the system's own shell.
 */
export function shellWord(text: string): string {
  if (/^[\w./:=+-]+$/.test(text)) return text;
  if (!SPECIAL_IN_QUOTES.test(text)) return `"${text}"`;
  if (process.platform !== 'win32') return `'${text.replaceAll("'", `'\\''`)}'`;
  // To cmd.exe, %"PATH"% names no variable. A program takes the backslashes before a quote in pairs.
  const quoted = (piece: string): string => `"${piece.replace(/\\+(?="|$)/g, '$&$&').replaceAll('"', '""')}"`;
  return text.split('%').map(quoted).join('%');
}
