import { Unreachable } from './errors.js';

export interface Proxy {
  readonly url: URL;
  /** The environment variable that names it. */
  readonly variable: string;
}

/** The proxy for an address, from the variables as curl reads them. For https, `HTTP_PROXY` is a last resort too. */
export function proxyFor(target: URL, env: NodeJS.ProcessEnv): Proxy | undefined {
  const setting = (name: string): string => (env[name.toLowerCase()] || env[name] || '').trim();
  const variables =
    target.protocol === 'https:' ? ['HTTPS_PROXY', 'ALL_PROXY', 'HTTP_PROXY'] : ['HTTP_PROXY', 'ALL_PROXY'];
  const variable = variables.find(setting);
  if (!variable || isExempt(target, setting('NO_PROXY'))) return undefined;

  const value = setting(variable);
  // `socks5h` asks the proxy to look up the host's name, which undici always does.
  const address = value.includes('://') ? value.replace(/^socks5h:/i, 'socks5:') : `http://${value}`;
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url?.hostname && /^(https?|socks5?):$/.test(url.protocol)) return { url, variable };
  // The value may hold a password, so it is not repeated.
  throw new Unreachable(
    `${variable} is not the address of an HTTP, HTTPS or SOCKS5 proxy. Write it as http://HOST:PORT, or unset it`,
  );
}

/** Each entry of `NO_PROXY` is `*`, or a host with its subdomains, perhaps on one port. */
function isExempt(target: URL, noProxy: string): boolean {
  const targetPort = target.port || (target.protocol === 'https:' ? '443' : '80');
  return noProxy
    .toLowerCase()
    .split(/[\s,]+/)
    .some((entry) => {
      const [, host, port = targetPort] = /^(?:\*?\.)?(.+?)(?::(\d+))?$/.exec(entry) ?? [];
      return entry === '*' || (host && port === targetPort && `.${target.hostname}`.endsWith(`.${host}`));
    });
}
