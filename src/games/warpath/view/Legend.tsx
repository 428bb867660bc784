import type { ReactNode } from 'react';
import { Tick } from '../../../controls/Tick';
import { an, capitalised } from '../../../engine';
import { hasCommandRules } from '..';
import { Effect } from './Effects';
import { Counter, CourierCounter } from './shared/Counters';
import { send, useCampaign } from './shared/hooks';
import { OwnSymbols } from './shared/OwnSymbol';
import { PlaceSymbol } from './shared/PlaceSymbol';

function entry(symbol: ReactNode, name: string, note: string): ReactNode {
  return (
    <li key={name}>
      <span className="symbol">{symbol}</span>
      <span>
        {capitalised(name)} <small>{note}</small>
      </span>
    </li>
  );
}

export function Legend(): ReactNode {
  const { labels, state } = useCampaign().names;
  const { picture, places, forces } = state.scenario;
  const pieces = [...places, ...forces];
  const showOnlyPicture = (isBare: boolean): void =>
    void send({
      type: 'by-rule',
      rule: (rules) =>
        void (rules.state.scenario = {
          ...rules.state.scenario,
          picture: picture && { ...picture, isBare },
        }),
    });
  const entries = [
    entry(<PlaceSymbol kind="village" />, labels.village, 'Its territory is tinted.'),
    entry(
      <PlaceSymbol kind="village" isHostile />,
      `hostile ${labels.village}`,
      'Grey once out of the war.',
    ),
    entry(
      <PlaceSymbol kind="settlement" />,
      labels.settlement,
      `Held by its own ${labels.militia}.`,
    ),
    entry(<PlaceSymbol kind="fort" />, labels.fort, `Held by ${labels.regulars}.`),
    entry(
      <PlaceSymbol kind="settlement" isAlert />,
      'on the alert',
      `Its ${labels.militia} count in full.`,
    ),
    entry(
      <PlaceSymbol kind="settlement" siege={2} />,
      'besieged',
      state.seat?.fog
        ? 'With the days until the assault, or “?” if you cannot know.'
        : 'With the days until the assault.',
    ),
    entry(<PlaceSymbol kind="settlement" status="burned" />, 'burned', 'Lost in a fight.'),
    entry(<PlaceSymbol kind="settlement" status="abandoned" />, 'abandoned', 'Left at an alarm.'),
    entry(
      <Counter kind="warriors" strength={30} />,
      labels.warParty,
      `${capitalised(labels.onWarpath)}. Counters show strength.`,
    ),
    entry(
      <Counter kind="neutral" strength={24} />,
      `neutral ${labels.warParty}`,
      'Going home, or sheltering.',
    ),
    entry(
      <Counter kind="regulars" strength={90} />,
      `${labels.column} of ${labels.regulars}`,
      `Slow in ${labels.forest}.`,
    ),
    entry(
      <Counter kind="rangers" strength={30} />,
      labels.rangers,
      `As quick and watchful as ${labels.warriors}.`,
    ),
    ...(['allies', 'foreigners'] as const)
      .filter((kind) =>
        pieces.some(({ fightsAs }) => fightsAs === (kind === 'allies' ? 'warriors' : 'regulars')),
      )
      .map((kind) =>
        entry(
          <Counter kind={kind} strength={60} />,
          labels[kind],
          `They fight for ${labels[kind === 'allies' ? 'crown' : 'nations']}.`,
        ),
      ),
    entry(<Counter kind="militia" strength={30} />, labels.militia, 'Count half in the field.'),
    entry(
      <Counter kind="refugees" strength={45} />,
      labels.refugees,
      `Making for ${an(labels.fort)}.`,
    ),
    entry(<CourierCounter />, labels.courier, 'Twice as fast as troops.'),
    entry(
      <Counter kind="regulars" strength={90} hasCannon isDrunk />,
      `drunk, with ${an(labels.cannon)}`,
      'The two badges.',
    ),
    ...(hasCommandRules(state)
      ? [
          entry(
            <PlaceSymbol kind="village" grievance={4} weariness={2} />,
            'grievance and weariness',
            'Red and blue bars, as last reported.',
          ),
          entry(<PlaceSymbol kind="village" isAtPeace />, 'at peace', 'By treaty.'),
          entry(
            <Counter kind="regulars" strength={60} food={4} />,
            'food',
            'A mark for each day, up to six.',
          ),
          entry(
            <Counter kind="regulars" strength={41} food={0} isShaken />,
            'hungry, and shaken',
            'An empty bar, and a broken badge.',
          ),
          entry(<Counter kind="scouts" strength={5} />, 'scouts', 'They watch, and fight nobody.'),
          entry(
            <Counter kind="convoy" strength={10} />,
            'convoy',
            `Stores for ${an(labels.fort)}.`,
          ),
        ]
      : []),
    entry(<Effect picture="fight" />, 'a fight', 'Shown where it happens.'),
    entry(<Effect picture="capture" />, `${an(labels.courier)} caught`, 'His message is lost.'),
  ];
  return (
    <OwnSymbols value={state.scenario.symbols}>
      {picture && (
        <Tick isOn={picture.isBare} onChange={showOnlyPicture}>
          Show only my picture under the pieces
        </Tick>
      )}
      <ul className="legend columns">{entries}</ul>
      <p>
        Dotted lines are routes. Green is {labels.forest}, and hills are rough country: both slow a
        march, except along a road. Rivers slow a crossing, except where a road fords them. Lakes
        cannot be crossed.
        {state.seat?.fog && ' A tag such as “2d” says how many days old your word of a piece is.'}
      </p>
    </OwnSymbols>
  );
}
