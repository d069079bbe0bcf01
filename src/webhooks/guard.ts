/** Keeps deliveries off the service's own network. Whoever has a key chooses the URL, and the service makes the call. */
import { promises as dns, type LookupAddress, type LookupAllOptions } from 'node:dns';
import { isIP, type LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';
import { Problem } from '../requests/problem.js';

export type Network = ReturnType<typeof ipaddr.parseCIDR>;
type Resolve = (hostname: string, options: LookupAllOptions) => Promise<LookupAddress[]>;

/** ipaddr.js calls all that it has no name for unicast, such as ::7f00:1. Only this much of IPv6 is on the internet. */
const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

export const NOT_PUBLIC =
  'The host has no public address. Use one that has, or ask the operator to list it in BB7_WEBHOOK_PRIVATE_NETWORKS.';

/** Reads a list of addresses and CIDR ranges. Gives nothing if any is neither. */
export function networksOf(text: string): Network[] | undefined {
  const networks: Network[] = [];
  for (const item of text.split(',').map((each) => each.trim())) {
    const family = isIP(item.split('/')[0] ?? '');
    const range = item.includes('/') ? item : `${item}/${family === 4 ? 32 : 128}`;
    if (!family || !ipaddr.isValidCIDR(range)) return undefined;
    networks.push(ipaddr.parseCIDR(range));
  }
  return networks;
}

export function mayConnect(text: string, allowed: readonly Network[]): boolean {
  if (!isIP(text) || !ipaddr.isValid(text)) return false;
  const address = ipaddr.process(text);
  const isIn = ([base, bits]: Network): boolean => address.kind() === base.kind() && address.match(base, bits);
  return allowed.some(isIn) || (address.range() === 'unicast' && (address.kind() === 'ipv4' || isIn(GLOBAL_IPV6)));
}

/** Whether the URL itself shows that it is out of bounds. Node looks up no host that is an address already. */
export function isBarred({ hostname }: URL, allowed: readonly Network[]): boolean {
  const host = hostname.replace(/^\[|\]$/g, '');
  return isIP(host) !== 0 && !mayConnect(host, allowed);
}

/** The socket connects only to what this returns, so a name cannot pass a check and then resolve elsewhere. */
export function guardedLookup(allowed: readonly Network[], resolve: Resolve = dns.lookup): LookupFunction {
  return (hostname, options, done) => {
    resolve(hostname, { ...options, all: true }).then(
      (found) => {
        const addresses = found.filter(({ address }) => mayConnect(address, allowed));
        const [first] = addresses;
        if (!first) done(new Error(NOT_PUBLIC), []);
        else if (options.all) done(null, addresses);
        else done(null, first.address, first.family);
      },
      (error: Error) => done(error, []),
    );
  };
}

/** Refuses at once what is sure to fail. It resolves nothing: a name is judged at each delivery. */
export function checkedUrl(text: string, allowed: readonly Network[]): string {
  const refusal = (detail: string): Problem => new Problem('illegal-webhook', detail);
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol !== 'https:' && url?.protocol !== 'http:')
    throw refusal('`url` must be an http or https URL, such as https://league.example/hooks.');
  if (url.username || url.password)
    throw refusal('`url` must have no user name or password. Check the signature of each delivery instead.');
  const isLocalhost = /(^|\.)localhost\.?$/.test(url.hostname);
  const loopbackAllowed = mayConnect('127.0.0.1', allowed) || mayConnect('::1', allowed);
  if (isBarred(url, allowed) || (isLocalhost && !loopbackAllowed)) throw refusal(NOT_PUBLIC);
  return url.href;
}
