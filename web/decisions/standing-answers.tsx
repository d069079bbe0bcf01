import type { VNode } from 'preact';
import type { Action, Side, View } from '../common/api.js';
import { titleCase } from '../common/words.js';

const REPLIES = ['ask', 'always', 'never'] as const;

/** The questions that the coach need not be asked again: those of the open decision, and those already settled. */
export function StandingAnswers({ view, side, send }: { view: View; side: Side; send(action: Action): void }): VNode {
  const settled = view.state[side].standingAnswers;
  const topics = new Set([...settled.map(({ topic }) => topic), ...(view.decision?.topics ?? [])]);
  return (
    <>
      {[...topics].map((topic) => (
        <label key={topic} class="standing">
          {titleCase(topic)} from now on
          <select
            value={settled.find((each) => each.topic === topic)?.reply ?? 'ask'}
            onChange={({ currentTarget }) => send({ type: 'standing-answer', topic, reply: currentTarget.value })}
          >
            {REPLIES.map((reply) => (
              <option key={reply}>{reply}</option>
            ))}
          </select>
        </label>
      ))}
    </>
  );
}
