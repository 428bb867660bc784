import type { ReactNode } from 'react';
import { Fact, Facts } from '../../../controls/Facts';
import { counted } from '../../../engine';
import { useView } from '../../../store/session/session';
import { countryOf, dateOf, figure, nameOf, townsOf, type WarsEntry } from '..';
import { useWorld } from './hooks';
import { Swatch } from './Standings';

export function Reckoning(): ReactNode {
  const state = useWorld();
  const { journal, told } = useView();
  const { player, continent } = state.scenario;
  const past = journal.slice(0, told) as WarsEntry[];
  const wars = past.filter((entry) => entry.type === 'warned' || entry.type === 'declared');
  const battles = past.filter((entry) => entry.type === 'battle').filter(({ isAfar }) => !isAfar);
  const broken = past.filter((entry) => entry.type === 'line-broken' && !entry.isAfar);
  const own = broken.filter(({ subject }) =>
    state.armyList.some(({ id, country }) => id === subject && country === player),
  );
  const { raised, lost } = countryOf(state, player);
  const ranked = state.countries.toSorted(
    (a, b) => townsOf(state, b.id).length - townsOf(state, a.id).length,
  );
  return (
    <>
      <p className="verdict">
        {dateOf(state, state.turn)}. You began with{' '}
        {counted(continent.towns.filter(({ country }) => country === player).length, 'town')}, and
        end with {counted(townsOf(state, player).length, 'town')}.
      </p>
      <Facts>
        <Fact name="Wars">
          {wars.filter(({ defender }) => defender === player).length} against you,{' '}
          {wars.filter(({ subject }) => subject === player).length} by you, {wars.length} in all.
        </Fact>
        <Fact name="Battles">
          {battles.filter(({ winner }) => winner === player).length} won of {battles.length}.
        </Fact>
        <Fact name="Lines">
          You broke {broken.length - own.length}, and lost {own.length}.
        </Fact>
        <Fact name="Men">
          {figure(lost)} lost, of {figure(raised)} raised.
        </Fact>
        <Fact name="Countries">
          {ranked.map(({ id, name, fellTo }) => (
            <p key={id}>
              <Swatch country={id} /> {name}:{' '}
              {fellTo
                ? `fell to ${nameOf(state, fellTo)}`
                : counted(townsOf(state, id).length, 'town')}
            </p>
          ))}
        </Fact>
      </Facts>
    </>
  );
}
