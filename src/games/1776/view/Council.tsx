import type { ReactNode } from 'react';
import { capitalised, linesOf, listed } from '../../../engine';
import { useMayCommand, useSession, useView } from '../../../store/session/session';
import {
  foeOf,
  type Force,
  forceName,
  forceOf,
  forcesOf,
  isOnChart,
  locationOf,
  minus,
  only,
  placeName,
  PORTS,
  scoutingStrength,
  SHIPS,
  type Side,
  strengthOf,
  tell,
  tellChore,
  townsIn,
  unitsInWords,
  type War,
  type WarEntry,
  whereIs,
} from '..';
import { Destinations } from './fields';
import { edit, send, useWar } from './hooks';
import { ForcePicture } from './layout';

/** Two taps, for the usual case: the whole force. Its fort stays, and its ships do not go inland. */
export function moveWhole(state: War, { id, units }: Force, to: string): boolean {
  const goal = forceOf(state, to) ?? { at: to, isInField: false };
  const isAfloat = (PORTS.includes(goal.at) && !goal.isInField) || strengthOf(units) === 0;
  const moving = minus(units, only(units, isAfloat ? ['F'] : ['F', ...SHIPS]));
  return send({ type: 'move', force: id, to, isInField: false, isByBateau: false, units: moving });
}

function Marches(): ReactNode {
  const state = useWar();
  const mayEdit = useMayCommand();
  return (
    <fieldset className="rebel-marches" disabled={!mayEdit}>
      {forcesOf(state, 'british').map((force) => (
        <div key={force.id} role="group" aria-label={capitalised(forceName(force))}>
          <span className="symbol">
            <ForcePicture force={force} />
          </span>
          <strong>{capitalised(whereIs(force).replace(/^at /, ''))}</strong>
          <select
            aria-label="Move all to"
            value=""
            onChange={({ target }) => moveWhole(state, force, target.value)}
          >
            <option value="">Move</option>
            <Destinations from={force.at} />
          </select>
          <button type="button" onClick={() => edit('move', force.id)}>
            More…
          </button>
          <button type="button" onClick={() => edit('force', force.id)}>
            Edit
          </button>
        </div>
      ))}
      <button type="button" onClick={() => edit('force', null)}>
        Add a force…
      </button>
    </fieldset>
  );
}

function SetUp({ side }: { side: Side }): ReactNode {
  const forces = forcesOf(useWar(), side).filter((force) => !isOnChart(force));
  return (
    <section className="rebel-news">
      <h3>Place the {side === 'british' ? 'British' : 'Americans (the app keeps the rest)'}</h3>
      <ul>
        {forces.map((force) => (
          <li key={force.id}>
            <strong>{capitalised(whereIs(force))}:</strong> {unitsInWords(force.units)}
            {force.isEntrenched && ', entrenched'}.
          </li>
        ))}
        {side === 'american' && (
          <li>
            <strong>At sea:</strong> the Continental Navy.
          </li>
        )}
      </ul>
    </section>
  );
}

function Described({ force, children }: { force: Force; children: ReactNode }): ReactNode {
  return (
    <div className="rebel-combatant">
      <span className="symbol">
        <ForcePicture force={force} />
      </span>
      <p>{children}</p>
    </div>
  );
}

function Combatants({ id }: { id: string | null }): ReactNode {
  const state = useWar();
  const army = forceOf(state, id);
  const foe = army && foeOf(state, army);
  return (foe ? [foe, army] : []).map((force) => (
    <Described key={force.id} force={force}>
      {unitsInWords(force.units)}
      {force.isEntrenched && ', entrenched'}
    </Described>
  ));
}

function Scouts({ locations }: { locations: string[] }): ReactNode {
  const state = useWar();
  const armies = state.forces.filter(({ role, at }) => role === 'army' && locations.includes(at));
  return armies.map((army) => (
    <Described key={army.id} force={army}>
      <strong>{placeName(army.at)}</strong> is the country about{' '}
      {listed(townsIn(locationOf(army.at)).map(placeName))}. Your light troops there, and last
      month’s raids, give you <strong>{Math.min(6, scoutingStrength(state, army.at))} in 6</strong>{' '}
      to find {forceName(army)}.
    </Described>
  ));
}

const UNTOLD: WarEntry['type'][] = ['chore', 'began', 'cards', 'corrected', 'british-moved'];

/** What the Americans have done since the player last answered, in this month or before it. */
function News({ isPast = false }: { isPast?: boolean }): ReactNode {
  const { journal, told } = useView();
  const { turn } = useWar();
  const since = journal
    .slice(0, told)
    .findLastIndex(({ type }) => type === 'choice' || type === 'tally');
  const tellNews = (entry: WarEntry): string | null =>
    UNTOLD.includes(entry.type) || isPast === (entry.turn === turn) ? null : tell(entry);
  const lines = linesOf(
    journal,
    { tell: (entry) => tellNews(entry as WarEntry) },
    Math.max(0, since),
    told,
  );
  if (lines.length === 0) return null;
  return (
    <section className="rebel-news">
      <h3>{isPast ? 'Last month' : 'What has happened'}</h3>
      <ul>
        {lines.slice(-20).map(({ index, text }) => (
          <li key={index}>{text}</li>
        ))}
      </ul>
    </section>
  );
}

export function Council(): ReactNode {
  const { chores } = useWar();
  const question = useSession((session) => session.asked?.question);
  return (
    <div className="council rebel-council">
      {chores.length > 0 && (
        <section className="rebel-chores" aria-label="On the board">
          <h3>On the board</h3>
          <ol>
            {chores.map((chore, index) => (
              <li key={index}>{tellChore(chore)}</li>
            ))}
          </ol>
        </section>
      )}
      {question?.id === 'set-up' && (
        <>
          <SetUp side="british" />
          <SetUp side="american" />
        </>
      )}
      {(question?.kind === 'choice' || question?.id === 'losses') && <News />}
      {question?.kind === 'choice' && question.id === 'whom-to-scout' && (
        <Scouts locations={question.options.map(({ id }) => id)} />
      )}
      {question?.id === 'british-move' && <Marches />}
      {(question?.id === 'british-card' || question?.id === 'british-attack') && (
        <Combatants id={question.subject} />
      )}
      {question?.kind === 'choice' && <News isPast />}
    </div>
  );
}
