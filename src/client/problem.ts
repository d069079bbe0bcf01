import type { components } from './api.js';

export type Problem = components['schemas']['Problem'];

/** A refusal by the service. Branch on `problem.code`. */
export class ProblemError extends Error {
  override readonly name = 'ProblemError';

  constructor(readonly problem: Problem) {
    super(problem.detail);
  }
}

/** The data of a call. A refusal is thrown as a `ProblemError`. */
export async function unwrap<Result extends { data?: unknown; error?: unknown; response: Response }>(
  call: Result | Promise<Result>,
): Promise<Extract<Result, { data: unknown }>['data']> {
  const { data, error, response } = await call;
  if (response.ok) return data;
  throw refusal(response, error);
}

/** A proxy on the way may answer with a page of its own, which is no problem document. */
export function refusal({ status, statusText }: Response, body: unknown): ProblemError {
  if (typeof body === 'object' && body !== null && 'code' in body && 'detail' in body)
    return new ProblemError(body as Problem);
  const detail = `The answer was ${status}, and not the service's own. Check \`baseUrl\` and any proxy on the way.`;
  return new ProblemError({ type: 'about:blank', title: statusText, status, code: 'foreign-answer', detail });
}
