import { type ComponentType, type ReactNode, useEffect } from 'react';
import { isOwnTable, nameOfDie, pagesOf, type RuleBookText, type Table } from '../../engine';
import { useOpenCampaign, useView } from '../../store/session/session';
import { SourceMark, TableRows } from '../dice/TableRows';
import './rule-book.css';

interface RuleBookProps {
  text: RuleBookText;
  Note: ComponentType;
}

function turnTo(chapter: number): void {
  document.querySelector<HTMLElement>(`#chapter-${chapter}`)?.focus({ preventScroll: true });
  document.querySelector(`#chapter-${chapter}`)?.scrollIntoView();
}

/** Paper cannot be unfolded, so what is folded away is opened for as long as it prints. */
function useUnfoldingToPrint(): void {
  useEffect(() => {
    const unfold = (): void => {
      for (const fold of document.querySelectorAll('.rule-book details:not([open])')) {
        fold.toggleAttribute('open');
        addEventListener('afterprint', () => fold.removeAttribute('open'), { once: true });
      }
    };
    addEventListener('beforeprint', unfold);
    return () => removeEventListener('beforeprint', unfold);
  }, []);
}

function figureOf(table: Table, index: number): ReactNode {
  return (
    <figure key={index}>
      <figcaption>
        <h4>
          {table.name}, {nameOfDie(table.die)}{' '}
          {!isOwnTable(table.id) && <SourceMark source={table.source} />}
        </h4>
        {table.when}
      </figcaption>
      <TableRows table={table} />
    </figure>
  );
}

/** Shows the game's own tables as they now stand, so it cannot disagree with play. */
export function RuleBook({ text: book, Note }: RuleBookProps): ReactNode {
  const { scenario } = useView().state;
  const { game } = useOpenCampaign();
  const pages = pagesOf(
    book.chaptersOf(scenario),
    game.ruleSetSpecOf(scenario),
    scenario,
    game.turnWord,
  );
  const credit = book.CREDIT.split('*').map((run, index) =>
    index % 2 === 1 ? <cite key={index}>{run}</cite> : run,
  );
  useUnfoldingToPrint();
  return (
    <div className="rule-book">
      <h3 className="on-paper">{game.name}</h3>
      <p>
        {credit} The words are ours. <SourceMark source="printed" /> marks the rules and figures
        that were printed, and <SourceMark source="ours" /> our rulings where those are silent.
      </p>
      <Note />
      <nav className="buttons" aria-label="Chapters">
        {pages.map(({ title }, index) => (
          <button key={title} type="button" onClick={() => turnTo(index)}>
            {title}
          </button>
        ))}
        <button type="button" className="print" onClick={() => print()}>
          Print the book
        </button>
      </nav>
      {pages.map(({ title, rules, tables, further }, index) => (
        <section key={title} id={`chapter-${index}`} tabIndex={-1}>
          <h3>{title}</h3>
          {rules.length > 0 && (
            <ul>
              {rules.map(([source, text]) => (
                <li key={text}>
                  <SourceMark source={source} />
                  <p>{text}</p>
                </li>
              ))}
            </ul>
          )}
          <div>{tables.map(figureOf)}</div>
          <div className="further">{further.map(figureOf)}</div>
        </section>
      ))}
      <p className="small-print">
        Warpath is free software. See the{' '}
        <a href="third-party-notices.txt" target="_blank" rel="noreferrer">
          third-party notices
        </a>
        .
      </p>
    </div>
  );
}
