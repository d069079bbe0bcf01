import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type NetConnectOpts, type Socket } from 'node:net';

/**
 * `down` drops new connections. `deaf` passes requests and loses their answers. `silent` loses everything, a close too.
 * A connection that has lost anything stays as it is until it is cut, like one to a host that has gone.
 */
export type Mode = 'open' | 'down' | 'deaf' | 'silent';

interface Link {
  readonly ends: readonly [Socket, Socket];
  mode: Mode;
}

/** A TCP proxy on loopback, which fails as it is told. */
export class FaultyProxy {
  readonly #server = createServer({ noDelay: true }, (socket) => this.#link(socket));
  readonly #links = new Set<Link>();
  #mode: Mode = 'open';
  target: NetConnectOpts | undefined;

  static async to(target?: NetConnectOpts): Promise<FaultyProxy> {
    const proxy = new FaultyProxy();
    proxy.target = target;
    await once(proxy.#server.listen(0, '127.0.0.1'), 'listening');
    return proxy;
  }

  get port(): number {
    return (this.#server.address() as AddressInfo).port;
  }

  set(mode: Mode): void {
    this.#mode = mode;
    if (mode === 'down') this.cut();
    else if (mode !== 'open') for (const link of this.#links) link.mode = mode;
  }

  cut(): void {
    for (const { ends } of this.#links) for (const socket of ends) socket.destroy();
    this.#links.clear();
  }

  close(): void {
    this.#server.close();
    this.cut();
  }

  #link(near: Socket): void {
    if (this.#mode === 'down' || !this.target) return void near.destroy();
    const far = connect(this.target).setNoDelay(true);
    const link: Link = { ends: [near, far], mode: this.#mode };
    this.#links.add(link);
    near.on('data', (bytes) => link.mode !== 'silent' && far.write(bytes));
    far.on('data', (bytes) => link.mode === 'open' && near.write(bytes));
    for (const socket of link.ends) {
      socket.on('error', () => {});
      socket.once('close', () => {
        if (link.mode === 'silent') return;
        for (const end of link.ends) end.destroySoon();
        this.#links.delete(link);
      });
    }
  }
}
