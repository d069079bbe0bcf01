import type { VNode } from 'preact';
import type { Option, Square } from '../common/api.js';
import { useStateAbout } from '../common/hooks.js';
import { findPlayer, nameOf, playerAt, show, titleCase } from '../common/words.js';
import { BlockDie } from '../match/dice.js';
import { Told } from '../match/told.js';
import { onPitch, Token } from '../pitch/pieces.js';
import type { Mark } from '../pitch/pitch.js';
import type { Answering, Asked } from './answering.js';
import { fieldsOf, sortOptions } from './choices.js';
import { hasOdds, useOdds } from './use-odds.js';

/** Answers any decision from its options: each is a button, and those with a place are on the pitch too. */
export function useOptions(asked: Asked): Answering {
  const { view, decision, topic, pointed, catalogue, send } = asked;
  const { state } = view;
  const [selected, select] = useStateAbout<string>(topic);
  const [aimedId, aim] = useStateAbout<string>(`${topic} ${selected}`);
  const oddsOf = useOdds(asked);
  const { players, shown, cards, aimed, squares } = sortOptions(decision?.options ?? [], state, selected, aimedId);

  const forecastAt = (square: Square | undefined) => {
    const choice = square && squares.get(show(square));
    return choice && { ...choice, forecast: oddsOf(choice.option, choice.option.squares && square) };
  };
  const marks = new Map<string, Mark>();
  for (const at of players.flatMap((id) => findPlayer(state, id)?.at ?? []))
    marks.set(show(at), { kind: 'player', label: 'can be picked' });
  for (const [key, { option, at }] of squares) {
    const { chance, badge } = forecastAt(at)?.forecast ?? {};
    marks.set(key, { kind: option.squares ? 'reach' : 'target', label: option.label, chance, badge });
  }

  function pick(square: Square): void {
    const choice = squares.get(show(square));
    if (choice) send(choice.action);
    else select(players.find((id) => id === playerAt(state, square)?.id));
  }

  function button(option: Option): VNode {
    const { action } = option;
    const { to, player } = fieldsOf(option);
    const notes = [option.summary, ...(option.squares ? [] : (oddsOf(option)?.lines ?? []))].filter(Boolean);
    // Room is kept for odds that are on their way, so that no button moves from under the pointer.
    const wide = notes.length > 0 || (hasOdds(option) && !option.squares);
    // The selected player is named once, above his options.
    const label = selected && player === selected ? option.label.replace(` with ${player}`, '') : option.label;
    return (
      <button
        key={option.id}
        type="button"
        class={wide ? `wide ${action.type === 'block' ? 'tall' : ''}` : ''}
        data-option={option.id}
        aria-pressed={option.squares && option.id === aimed?.id}
        onClick={({ detail: clicks }) => {
          if (option.squares) aim(option.id === aimedId ? undefined : option.id);
          // The second half of a double click would land on the next decision.
          else if (clicks < 2) send(action);
        }}
      >
        {action.type === 'choose-die' && <BlockDie face={action.face} />}
        <span>
          <Told text={label} state={state} />
          {to && !option.squares && !onPitch(catalogue.ruleset.pitch, to) && ', off the pitch'}
          {wide && (
            <small>
              <Told text={notes.join(' · ')} state={state} />
            </small>
          )}
        </span>
      </button>
    );
  }

  const known = [...catalogue.plays, ...catalogue.measures, ...state.options.specialPlays.custom];
  const preview = forecastAt(pointed);
  const chosen = findPlayer(state, selected);
  const own = shown.filter((option) => chosen && fieldsOf(option).player === chosen.id);
  const controls = (
    <>
      {players.length > 0 && (
        <div class="options squad">
          {players
            .flatMap((id) => findPlayer(state, id) ?? [])
            .map((player) => (
              <button
                key={player.id}
                type="button"
                class="bare"
                aria-label={nameOf(player)}
                aria-pressed={player === chosen}
                onClick={() => select(player.id)}
              >
                <Token player={player} lit={player === chosen} />
              </button>
            ))}
        </div>
      )}
      {chosen && (
        <fieldset class="options chosen">
          <legend>{nameOf(chosen)}</legend>
          {own.map(button)}
        </fieldset>
      )}
      <div class={`options ${shown.length - own.length > 12 ? 'long' : ''}`}>
        {shown.filter((option) => !own.includes(option)).map(button)}
      </div>
      {squares.size > 0 && (
        <p class="forecast">
          {preview && pointed ? (
            <Told
              text={[
                preview.option.label + (preview.option.squares ? ` to ${show(pointed)}` : ''),
                ...(preview.forecast?.lines ?? []),
              ].join(' · ')}
              state={state}
            />
          ) : (
            'Pick a lit square on the pitch.'
          )}
          <span class="for-touch"> Tap once to look, and again to act.</span>
        </p>
      )}
      {cards.size > 0 && (
        <div class="cards">
          {[...cards].map(([card, uses]) => (
            <details key={card} open={decision?.kind === 'window'}>
              <summary>{known.find(({ id }) => id === card)?.name ?? titleCase(card)}</summary>
              <p class="hint">{uses[0]?.summary}</p>
              <div class="options long">{uses.map(({ summary: _above, ...use }) => button(use))}</div>
            </details>
          ))}
        </div>
      )}
    </>
  );

  const from = findPlayer(state, decision?.about)?.at;
  const path = preview?.forecast?.path;
  return {
    board: {
      state,
      marks,
      selected: selected ?? view.decision?.about,
      trail: from && path ? [from, ...path] : undefined,
      commits: (square) => squares.has(show(square)),
      pick,
    },
    controls,
  };
}
