export type EngineErrorCode = 'malformed' | 'illegal-team' | 'illegal-options' | 'illegal-action';

/** Something that the engine was given and refuses. Nothing has changed. */
export class EngineError extends Error {
  override readonly name = 'EngineError';
  readonly code: EngineErrorCode;
  /** The rule that was broken, if one was. */
  readonly rule: string | undefined;

  constructor(code: EngineErrorCode, message: string, rule?: string) {
    super(message);
    this.code = code;
    this.rule = rule;
  }
}

export function requireOneOf(what: string, value: string, known: readonly string[]): void {
  if (!known.includes(value))
    throw new EngineError('malformed', `There is no ${what} ${String(value)}. Choose from ${known.join(', ')}.`);
}
