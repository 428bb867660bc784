import { type ReactNode, useState } from 'react';
import { Fact, Facts, PieceHeading } from '../../../controls/Facts';
import { NumberInput } from '../../../controls/NumberInput';
import { capitalised, counted, sentence, wholeNumberIn } from '../../../engine';
import { useMayCommand } from '../../../store/session/session';
import {
  ABILITIES,
  type Ability,
  ABILITY_IDS,
  type Animal,
  armsOf,
  BEST,
  canBeRidden,
  fullName,
  GROUPS,
  intentOf,
  intentOfWarrior,
  isInRiver,
  isOnTable,
  type Man,
  type ManId,
  mountOf,
  nameOf,
  nameOfBeast,
  nameOfRate,
  type Party,
  partyOf,
  personOf,
  rateOfBeast,
  skillOf,
  type Warrior,
  woundsOf,
} from '..';
import { send, useFlight } from './hooks';
import { AnimalModel, ManModel, WarriorModel } from './Models';

export function Inspector({ id }: { id: string }): ReactNode {
  const state = useFlight();
  const man = state.men.find((other) => other.id === id);
  const party = partyOf(state, id);
  const warrior = party?.warriors.find((other) => other.id === id);
  const animal = state.animals.find((other) => other.id === id);
  return (
    <div className="inspector drift-inspector">
      {man && <AboutMan man={man} />}
      {party && warrior && <AboutWarrior warrior={warrior} party={party} />}
      {animal && <AboutAnimal animal={animal} />}
      {!man && !warrior && !animal && <p className="empty">It no longer runs loose here.</p>}
    </div>
  );
}

function AboutMan({ man }: { man: Man }): ReactNode {
  const state = useFlight();
  const mayChange = useMayCommand();
  const { unit, group } = personOf(man.id);
  const tick = (label: string, men: ManId[]): ReactNode => (
    <label className="tick">
      <input
        type="checkbox"
        checked={state.men.every(({ id, isSteered }) => isSteered || !men.includes(id))}
        onChange={({ target }) => send({ type: 'steer', men, isSteered: target.checked })}
      />
      {label}
    </label>
  );
  return (
    <>
      <PieceHeading
        symbol={<ManModel man={man} />}
        name={fullName(man.id)}
        kind={`${unit} · group ${group}`}
      />
      {mayChange && !man.fate && (
        <div className="steering">
          {tick('Steer him', [man.id])}
          {tick('Steer his whole group', GROUPS[group - 1] ?? [])}
        </div>
      )}
      <Facts>
        <Fact name={man.fate ? 'Fate' : 'Intent'}>{intentOf(state, man)}</Fact>
        {!man.fate && <Fact name="Mount">{mountOf(man)}</Fact>}
        <Fact name="Wounds">{woundsOf(man)}</Fact>
        <Fact name="Arms">{armsOf(man)}</Fact>
      </Facts>
      <fieldset className="ability-sheet" disabled={!mayChange}>
        <legend>His sheet</legend>
        {ABILITY_IDS.map((ability) => (
          <AbilityField
            key={`${man.id} ${ability} ${man.sheet[ability]}`}
            man={man}
            ability={ability}
          />
        ))}
      </fieldset>
      <p className="small-print">
        The dice gave these values, which say nothing of the real man. Type over any of them.
      </p>
    </>
  );
}

function AbilityField({ man, ability }: { man: Man; ability: Ability }): ReactNode {
  const { name, use } = ABILITIES[ability];
  const value = man.sheet[ability];
  const [typed, setTyped] = useState<string | null>(null);
  const commit = (): void => {
    const wanted = typed === null ? value : wholeNumberIn(typed);
    if (wanted !== value) send({ type: 'ability', man: man.id, ability, value: wanted });
    setTyped(null);
  };
  return (
    <label>
      <span>
        {name} <small>{use}</small>
      </span>
      <NumberInput
        aria-label={name}
        aria-description={use}
        bounds={{ most: BEST }}
        typed={typed ?? String(value)}
        onType={setTyped}
        onBlur={commit}
        onKeyDown={({ key }) => key === 'Enter' && commit()}
      />
    </label>
  );
}

function AboutWarrior({ warrior, party }: { warrior: Warrior; party: Party }): ReactNode {
  const state = useFlight();
  const { warriors } = party;
  const gun = warrior.gun ? `, and a muzzle-loader (${warrior.gun})` : '';
  return (
    <>
      <PieceHeading
        symbol={
          <WarriorModel warrior={warrior} leads={warriors[0] === warrior && warriors.length > 1} />
        }
        name={capitalised(nameOf(state, warrior.id))}
        kind={`${capitalised(warrior.grade)} · skill ${skillOf(state, warrior)}`}
      />
      <Facts>
        <Fact name="Intent">{intentOfWarrior(state, warrior)}</Fact>
        <Fact name="Wounds">{woundsOf(warrior)}</Fact>
        <Fact name="Arms">{`Shield and stabbing spear, ${counted(warrior.spears, 'throwing spear')}${gun}.`}</Fact>
        <Fact name="His party">{`${warriors.filter(isOnTable).length} of ${warriors.length} still on the field.`}</Fact>
      </Facts>
    </>
  );
}

function AboutAnimal({ animal }: { animal: Animal }): ReactNode {
  const isWet = isInRiver(useFlight().scenario.field, animal.at);
  const moves = animal.isSpent
    ? 'it is spent, and stays put'
    : nameOfRate(rateOfBeast(animal, isWet));
  return (
    <>
      <PieceHeading
        symbol={<AnimalModel species={animal.species} />}
        name={capitalised(nameOfBeast(animal))}
        kind={animal.isLame ? 'Running loose, and lame' : 'Running loose'}
      />
      <Facts>
        <Fact name="Moves">{sentence(moves)}</Fact>
        <Fact name="Faces">{sentence(animal.facing)}</Fact>
        <Fact name="To ride">
          {canBeRidden(animal) ? 'A man on foot can catch it.' : 'It throws anyone who tries.'}
        </Fact>
      </Facts>
    </>
  );
}
