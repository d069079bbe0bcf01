import { IncomingMessage } from 'node:http';

const OFFERED = Symbol('offered');

/**
 * Once a server listens for WebSockets, Node takes every request with an Upgrade header for one, and never reads its body.
 * But Java's HttpClient and `curl --http2` offer HTTP/2 with that header. Such an offer is passed over, as HTTP allows.
 */
export class UpgradingOnlyToGraphql extends IncomingMessage {
  /** Node's constructor sets it, so a field of this class would come too late. */
  declare [OFFERED]: boolean | null;

  set upgrade(offered: boolean | null) {
    this[OFFERED] = offered;
  }

  get upgrade(): boolean {
    if (!this[OFFERED]) return false;
    const { method, url, headers } = this;
    return method === 'GET' && url?.split('?')[0] === '/graphql' && headers.upgrade?.toLowerCase() === 'websocket';
  }
}
