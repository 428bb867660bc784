import type { ReactNode } from 'react';
import type { Scenario } from '../..';
import { edit } from './draft';
import { NumberField, PlaceField } from './fields';
import { amendParty, partiesIn, type Party, targetsIn } from './opening';

export function PartyFields({ scenario, index }: { scenario: Scenario; index: number }): ReactNode {
  const party = partiesIn(scenario)[index];
  if (!party) return null;
  const amend = (change: Partial<Party>, field?: string): void =>
    edit(scenario, (old) => amendParty(old, index, change), field);
  return (
    <>
      <PlaceField
        label="From"
        value={party.home}
        places={scenario.places.filter(({ kind }) => kind === 'village')}
        onChange={(home) => amend({ home })}
      />
      <NumberField
        label="Strength"
        value={party.strength}
        min={1}
        max={1_000_000}
        onChange={(strength, field) => amend({ strength }, field)}
      />
      {party.assaultOn === undefined ? (
        <PlaceField
          label="Bound for"
          value={party.target}
          places={targetsIn(scenario)}
          onChange={(target) => amend({ target })}
        />
      ) : (
        <NumberField
          label="Assaults on day"
          value={party.assaultOn}
          min={1}
          max={1000}
          onChange={(assaultOn, field) => amend({ assaultOn }, field)}
        />
      )}
    </>
  );
}
