/** The token in what a user pasted or saved: bare, quoted, after `session=`, or in a whole Cookie header. */
export function readCookie(text: string): string | undefined {
  const trimmed = text.trim();
  const token =
    /(?:^|[\s;:"'])session\s*=\s*["']?([^\s;"']*)/i.exec(trimmed)?.[1] ??
    trimmed.replace(/^["']|["';]{1,4}$/g, '');
  // The site's tokens are hex. Only what could break the header is refused here; the site judges the rest.
  return /^[\w.~+/=%-]+$/.test(token) ? token : undefined;
}
