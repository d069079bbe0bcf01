import { createServer, request as forward } from 'node:http';
import { onTestFinished } from 'vitest';

/**
 * A loopback proxy to one replica, for one test. Each request meets the next of `faults`, or passes if none is left:
 * `drop` and `hang` never reach the replica, `lose` cuts before the answer, `{ cutAfter }` and `{ stallAfter }` let so
 * many bytes of it through, and `{ status, headers }` answers in the replica's place.
 */
export async function cuttingProxy(target, faults = []) {
  const requests = [];
  const server = createServer((request, response) => {
    const fault = faults.shift() ?? {};
    const seen = { method: request.method, headers: request.headers, closed: false };
    requests.push(seen);
    response.once('close', () => Object.assign(seen, { closed: true }));
    if (fault === 'hang') return;
    if (fault === 'drop') return request.socket.destroy();
    if (fault.status) return response.writeHead(fault.status, fault.headers).end('<h1>Try later</h1>');

    const { method, headers } = request;
    const upstream = forward(target + request.url, { method, headers, agent: false }, (answer) => {
      if (fault === 'lose') return request.socket.destroy();
      response.writeHead(answer.statusCode, answer.headers);
      let left = fault.cutAfter ?? fault.stallAfter ?? Infinity;
      answer.on('data', (chunk) => {
        if (left <= 0) return;
        const part = chunk.subarray(0, Math.min(left, chunk.length));
        left -= part.length;
        const cuts = left <= 0 && fault.cutAfter;
        response.write(part, () => cuts && request.socket.destroy());
      });
      answer.on('end', () => left > 0 && response.end());
    });
    upstream.on('error', () => request.socket.destroy());
    response.once('close', () => upstream.destroy());
    request.pipe(upstream);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return { url: `http://127.0.0.1:${server.address().port}`, requests, cutAll: () => server.closeAllConnections() };
}
