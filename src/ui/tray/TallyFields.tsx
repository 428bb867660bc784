import { Fragment, type ReactNode } from 'react';
import { faultInTally, type TallyQuestion } from '../../engine';
import { enter, enteredFor, useTally } from '../../store/session/tally';
import { Stepper } from '../../controls/Stepper';

/** The numbers that the player reports from a real table. */
export function TallyFields({ question }: { question: TallyQuestion }): ReactNode {
  const counts = enteredFor(question, useTally());
  const fault = faultInTally(question, counts);
  return (
    <div className="tally">
      {question.entries.map(({ id, label, heading, most, isTick }, index) => (
        <Fragment key={id}>
          {heading !== question.entries[index - 1]?.heading && <h3>{heading}</h3>}
          {isTick ? (
            <label className="tick">
              <input
                type="checkbox"
                checked={counts[id] === 1}
                onChange={({ target }) => enter(question, id, Number(target.checked))}
              />
              {label}
            </label>
          ) : (
            <Stepper
              label={label}
              value={counts[id] ?? 0}
              most={most}
              onChange={(count) => enter(question, id, count)}
            />
          )}
        </Fragment>
      ))}
      {fault !== undefined && <p role="alert">{fault}</p>}
    </div>
  );
}
