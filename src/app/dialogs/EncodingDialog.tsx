import { type ReactNode, useMemo, useState } from 'react';
import { Modal } from '../../controls/Modal';
import { encodingChoices } from '../../files';
import type { EncodingQuestion } from '../../store/library/file-text';
import './encoding.css';

export function EncodingDialog({ name, bytes, answer }: EncodingQuestion): ReactNode {
  const choices = useMemo(() => encodingChoices(bytes, navigator.languages), [bytes]);
  const [chosen, setChosen] = useState(choices[0]);
  return (
    <Modal title="Which reads right?" onClose={answer}>
      <p className="file-named">
        “{name}” is not UTF-8, and does not say what its encoding is.{' '}
        {chosen ? 'Choose the one that shows your words.' : 'It does not read as text in any.'}
      </p>
      <div className="encodings" role="radiogroup" aria-label="Encoding">
        {choices.map((choice) => (
          <label key={choice.encoding} className="tick">
            <input
              type="radio"
              name="encoding"
              checked={choice === chosen}
              onChange={() => setChosen(choice)}
            />
            <span>
              <span className="small-print">
                {choice.name} ({choice.encoding})
              </span>{' '}
              <samp dir="auto">{choice.preview}</samp>
            </span>
          </label>
        ))}
      </div>
      <div className="buttons">
        {chosen && (
          <button type="button" className="primary" onClick={() => answer(chosen.encoding)}>
            Read it as {chosen.name}
          </button>
        )}
        <button type="button" onClick={() => answer()}>
          Cancel
        </button>
      </div>
    </Modal>
  );
}
