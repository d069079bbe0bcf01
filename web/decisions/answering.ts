import type { VNode } from 'preact';
import type { Action, Client, Decision, Square, View } from '../common/api.js';
import type { Catalogue } from '../common/catalogue.js';
import type { Board } from '../pitch/pitch.js';

export interface Asked {
  readonly api: Client;
  readonly view: View;
  readonly catalogue: Catalogue;
  /** The open decision, if it is this seat's. */
  readonly decision: Decision | undefined;
  /** The same for as long as one decision stays open. */
  readonly topic: string;
  readonly pointed: Square | undefined;
  send(action: Action): void;
}

/** A way to answer: what the pitch shows and does, and the buttons that go with it. */
export interface Answering {
  readonly board: Board;
  readonly controls: VNode | null;
}
