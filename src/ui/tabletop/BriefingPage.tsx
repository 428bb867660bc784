import { Fragment, type ReactNode } from 'react';
import { type Briefing, figuresFor } from '../../battle';
import { capitalised, sum, sumOf } from '../../engine';
import { Fact, Facts } from '../../controls/Facts';
import type { Army, BriefingSheet } from './briefing-sheet';
import './briefing.css';

interface BriefingPageProps {
  briefing: Briefing;
  sheet: BriefingSheet;
  /** Men to a figure. */
  ratio: number;
}

export function BriefingPage({ briefing, sheet, ratio }: BriefingPageProps): ReactNode {
  return (
    <article className="briefing">
      <header>
        <h3>{sheet.title}</h3>
        <p>{sheet.dateline}</p>
      </header>
      <div className="briefing-field">
        {sheet.sketch}
        <Facts>
          {sheet.facts.map(({ name, lines }) => (
            <Fact key={name} name={name}>
              {lines.map((line, index) => (
                <p key={index}>{line}</p>
              ))}
            </Fact>
          ))}
          <Fact name="Scale">{ratio === 1 ? 'One man' : `${ratio} men`} to a figure.</Fact>
        </Facts>
      </div>
      <div className="briefing-armies">
        {sheet.armies.map((army) => (
          <Muster
            key={army.side}
            army={army}
            ratio={ratio}
            attacks={army.side === briefing.attacker}
          />
        ))}
      </div>
    </article>
  );
}

interface MusterProps {
  army: Army;
  ratio: number;
  attacks: boolean;
}

function Muster({ army, ratio, attacks }: MusterProps): ReactNode {
  const counts = army.units.flatMap(({ troops }) => troops.map(({ men }) => men));
  return (
    <table className={`muster ${army.side}`}>
      <caption>
        {capitalised(army.name)} <small>{attacks ? 'Attacking' : 'Defending'}</small>
      </caption>
      <thead>
        <tr>
          <th scope="col">Force</th>
          <th scope="col">Men</th>
          <th scope="col">Figures</th>
        </tr>
      </thead>
      <tbody>
        {army.units.map(({ id, symbol, name, commander, notes, troops }) => (
          <Fragment key={id}>
            <tr>
              <td colSpan={3}>
                <div className="muster-unit">
                  <span className="symbol">{symbol}</span>
                  <div>
                    <strong>{name}</strong>
                    {!name.includes(commander) &&
                      `, under ${commander.replace(/^(The|A) /, (word) => word.toLowerCase())}`}
                    <p>{notes}</p>
                  </div>
                </div>
              </td>
            </tr>
            {troops.map(({ troops: kind, men }) => (
              <tr key={kind} className="muster-troops">
                <th scope="row">{capitalised(kind)}</th>
                <td>{men}</td>
                <td>{figuresFor(men, ratio)}</td>
              </tr>
            ))}
          </Fragment>
        ))}
      </tbody>
      {counts.length > 1 && (
        <tfoot>
          <tr className="muster-troops">
            <th scope="row">In all</th>
            <td>{sum(counts)}</td>
            <td>{sumOf(counts, (men) => figuresFor(men, ratio))}</td>
          </tr>
        </tfoot>
      )}
    </table>
  );
}
