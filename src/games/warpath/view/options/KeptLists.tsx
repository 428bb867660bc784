import { type ReactNode, useRef, useState } from 'react';
import { IconButton } from '../../../../controls/Icon';
import { askIf } from '../../../../store/interface/typed-work';
import { type OptionList, templatesIn } from '../..';
import { useCampaign } from '../shared/hooks';
import { forgetList, keepList, keptLists } from './kept-lists';
import { blankForm, formOf, isFormTyped, markFormSafe, useListForm } from './list-form';

const NO_STORAGE = 'this browser’s storage is full or turned off.';

/** The lists to start from, and the title under which the present one is kept. */
export function KeptLists({ list, fault }: { list: OptionList; fault?: string }): ReactNode {
  const { scenario } = useCampaign().state;
  const title = useListForm((form) => form.title);
  const field = useRef<HTMLInputElement>(null);
  const [kept, setKept] = useState(keptLists);
  const [said, setSaid] = useState({ text: '', isBad: false });
  const tell = (text: string, isBad = false): void => {
    setSaid({ text, isBad });
    setKept(keptLists());
  };

  const keep = (): void => {
    if (list.title === '') {
      field.current?.focus();
      tell('Give the list a title to keep it by.', true);
    } else if (fault !== undefined) tell(`The list was not kept. ${fault}`, true);
    else if (keepList(list)) {
      markFormSafe();
      tell(`Kept “${list.title}”, for any campaign in this browser.`);
    } else tell(`The list was not kept: ${NO_STORAGE}`, true);
  };
  const forget = (name: string): void => {
    field.current?.focus();
    if (forgetList(name)) tell(`Forgot “${name}”.`);
    else tell(`The list was not forgotten: ${NO_STORAGE}`, true);
  };
  const start = (from?: OptionList): void =>
    askIf(isFormTyped(), () => {
      useListForm.setState(from ? formOf(from) : blankForm());
      markFormSafe();
      tell('');
    });
  const starter = (from: OptionList): ReactNode => (
    <button key={from.title} type="button" onClick={() => start(from)}>
      {from.title || 'Untitled'}
    </button>
  );

  return (
    <>
      <div className="buttons kept-lists" role="group" aria-label="Start from">
        <span className="small-print">Start from</span>
        <button type="button" onClick={() => start()}>
          A blank list
        </button>
        {templatesIn(scenario).map(starter)}
        {kept.map((own, index) => (
          <span key={index} className="own-list">
            {starter(own)}
            <IconButton
              icon="close"
              label={`Forget “${own.title}”`}
              onClick={() => forget(own.title)}
            />
          </span>
        ))}
      </div>
      <div className="buttons option-title">
        <input
          ref={field}
          aria-label="Title"
          placeholder="What is to be decided?"
          autoComplete="off"
          maxLength={200}
          value={title}
          onChange={(event) => useListForm.setState({ title: event.target.value })}
        />
        <button type="button" onClick={keep}>
          {kept.some((own) => own.title === list.title) ? 'Keep the changes' : 'Keep this list'}
        </button>
        <p className={said.isBad ? 'option-fault' : 'small-print'} role="status">
          {said.text}
        </p>
      </div>
    </>
  );
}
