import rateLimit, { normalizeIP } from '@fastify/rate-limit';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { bearerOf } from '../access/authenticator.js';
import type { Caller } from '../access/caller.js';
import { Problem } from '../requests/problem.js';
import type { Service } from '../service/service.js';
import type { Session } from './operation.js';

declare module 'fastify' {
  interface FastifyRequest {
    /** Once someone has asked who it is. */
    caller: Promise<Caller> | undefined;
  }
}

const MINUTE_MS = 60_000;
export const GUEST_MATCHES_A_MINUTE = 30;
/** Enough counters for every seat of the cached matches. */
const COUNTERS = 50_000;

export interface Sessions {
  of(request: FastifyRequest): Session;
  /** Counts a request against its credential, or against its address if it has no good one. */
  limit(request: FastifyRequest): Promise<void>;
  /** Has the credential looked up again. One request stands for a socket's whole life. */
  forget(request: FastifyRequest): void;
}

export async function openSessions(app: FastifyInstance, service: Service): Promise<Sessions> {
  await app.register(rateLimit, { global: false });
  app.decorateRequest('caller', undefined);

  function identify(request: FastifyRequest): Promise<Caller> {
    request.caller ??= service.authenticator.identify(request.headers.authorization, request.ip);
    return request.caller;
  }

  function limiter(max: number, what: string): (request: FastifyRequest) => Promise<void> {
    if (service.settings.rateLimit === 0) return async () => {};
    async function keyGenerator(request: FastifyRequest): Promise<string> {
      const caller = await identify(request).catch(() => undefined);
      // One IPv6 host may have a whole /64 to choose from. A socket that has closed has no address.
      return caller && caller.kind !== 'guest' ? caller.id : `guest ${normalizeIP(request.ip ?? '')}`;
    }
    const count = app.createRateLimit({ max, timeWindow: MINUTE_MS, keyGenerator, ...{ cache: COUNTERS } });
    return async (request) => {
      const tally = await count(request);
      if (tally.isAllowed || !tally.isExceeded) return;
      const retryAfter = tally.ttlInSeconds;
      throw new Problem('rate-limited', `The limit is ${max} ${what} a minute. Try again in ${retryAfter} s.`, {
        retryAfter,
      });
    };
  }

  const limitGuest = limiter(GUEST_MATCHES_A_MINUTE, 'guest matches');
  return {
    limit: limiter(service.settings.rateLimit, 'requests'),
    forget(request) {
      request.caller = undefined;
    },
    of: (request) => ({
      service,
      secret: bearerOf(request.headers.authorization) ?? '',
      identify: () => identify(request),
      limitGuest: () => limitGuest(request),
    }),
  };
}
