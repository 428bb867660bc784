import type { ReactNode } from 'react';
import { listed } from '../../../engine';
import { figure, isOnBrink, menOf, nameOf, standingCountries, townsOf, warsOf } from '..';
import { useWorld } from './hooks';
import { Swatch } from './Standings';

export function Tracks(): ReactNode {
  const state = useWorld();
  const { player, years, invader } = state.scenario;
  const towns = townsOf(state, player);
  const enemies = warsOf(state, player).map(({ attacker, defender }) =>
    nameOf(state, attacker === player ? defender : attacker),
  );
  // A war that is declared at the start is the player's before its warning is rolled.
  if (invader && enemies.length === 0 && state.turn <= 1 && state.phase === 'diplomacy')
    enemies.push(nameOf(state, invader));
  const quiet = isOnBrink(state) ? 'At war, but no invasion' : 'At peace';
  return (
    <>
      <div className="track wars-track">
        <strong>
          <Swatch country={player} /> {nameOf(state, player)}
        </strong>
        <span className="counts">
          {towns.filter(({ holder }) => holder === player).length} of {towns.length} towns,{' '}
          {figure(menOf(state, player))} men
        </span>
      </div>
      <div className={enemies.length > 0 ? 'track wars-track red' : 'track wars-track'}>
        <strong>{enemies.length > 0 ? `At war with ${listed(enemies)}` : quiet}</strong>
        <span className="counts">
          {standingCountries(state).length} countries, {years}-year term
        </span>
      </div>
    </>
  );
}
