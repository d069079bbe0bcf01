import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Asked } from './answering.js';

/** A pick of several plays, of which the options are only samples. */
export function PlayPicker({ asked, sample }: { asked: Asked; sample: string[] }): VNode {
  const [plays, setPlays] = useState(sample);
  const { banned, custom } = asked.view.state.options.specialPlays;
  const playbook = [...asked.catalogue.plays, ...custom].filter(({ id }) => !banned.includes(id));
  const toggle = (id: string): void => setPlays(plays.includes(id) ? plays.filter((it) => it !== id) : [...plays, id]);
  return (
    <>
      <div class="options">
        <button
          type="button"
          class="primary"
          disabled={plays.length !== sample.length}
          onClick={() => asked.send({ type: 'pick-play', plays })}
        >
          Pick these ({plays.length} of {sample.length})
        </button>
      </div>
      <div class="options long">
        {playbook.map((play) => (
          <label key={play.id} class="check">
            <input type="checkbox" checked={plays.includes(play.id)} onChange={() => toggle(play.id)} />
            <span>
              {play.name}
              {'summary' in play && <small>{play.summary}</small>}
            </span>
          </label>
        ))}
      </div>
    </>
  );
}
