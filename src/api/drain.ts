import type { Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';

/** How long requests get to finish once the server is told to close. */
const DRAIN_MS = 5000;
const SWEEP_MS = 20;

/** Left to itself, closing waits for a connection that falls idle later, or that has yet to send its first request. */
export function drainOnClose(app: FastifyInstance): void {
  const sockets = new Set<Socket>();
  app.server.on('connection', (socket) => {
    sockets.add(socket);
    socket.once('close', () => sockets.delete(socket));
  });

  let sweep: NodeJS.Timeout | undefined;
  app.addHook('preClose', async () => {
    const deadline = performance.now() + DRAIN_MS;
    sweep = setInterval(() => {
      app.server.closeIdleConnections();
      for (const socket of sockets) if (socket.bytesRead === 0 || performance.now() > deadline) socket.destroy();
    }, SWEEP_MS);
  });
  app.addHook('onClose', async () => clearInterval(sweep));
}
