import { type ReactNode, useEffect, useState } from 'react';
import { useInView } from 'react-intersection-observer';
import { type Card, isNewer } from '../files/card';
import { tooNew } from '../files/formats';
import type { Shelved } from '../files/shelf';
import { GAMES } from '../games/list';
import { leaveDialog } from '../store/dialogs';
import { exportOriginal, exportStored } from '../store/exports';
import {
  attempt,
  discard,
  duplicate,
  eraseForGood,
  openFromLibrary,
  rename,
  rescue,
  useLibrary,
} from '../store/library';
import { useTable } from '../store/table';
import { thumbnailOf } from '../store/thumbnails';
import { askIf, hasTypedWork } from '../store/typed-work';
import { Form } from '../ui/Form';
import { ActionButton, ConfirmButton } from './ActionButton';
import { WHEN } from './when';

export function CampaignCard({ shelved }: { shelved: Shelved }): ReactNode {
  const { id, card } = shelved;
  const damage = useLibrary((library) => library.damage[id]);
  const isOnTable = useTable(({ sitting }) => sitting?.id === id);
  const [isRenaming, setRenaming] = useState(false);
  if (!card || damage !== undefined) return <Damaged shelved={shelved} damage={damage} />;

  const open = async (): Promise<void> => {
    if (await openFromLibrary(shelved)) leaveDialog();
  };
  return (
    <li aria-current={isOnTable}>
      <Thumbnail id={id} marks={card.marks} onClick={() => void open()} />
      {isRenaming ? (
        <Rename id={id} name={card.name} onDone={() => setRenaming(false)} />
      ) : (
        <h3>{card.name}</h3>
      )}
      <p>
        {card.turnName}
        {card.outcome && <strong> · {card.outcome}</strong>}
        <small>
          {GAMES.find((game) => game.id === card.game)?.name ?? card.game}.{' '}
          {isOnTable ? 'On the table. ' : ''}Last played {WHEN.format(card.playedAt)}. Seed{' '}
          {card.seed}.{' '}
          {card.convertedFrom !== null && (
            <ActionButton
              label="Export it as the older Warpath left it"
              className="link"
              failure="It was not exported."
              work={async () => exportOriginal(id, card.name)}
            />
          )}
        </small>
      </p>
      <div className="buttons">
        <ActionButton label="Open" className="primary" failure="It was not opened." work={open} />
        <button
          type="button"
          onClick={() =>
            askIf(isRenaming && hasTypedWork('dialog'), () => setRenaming(!isRenaming))
          }
        >
          Rename
        </button>
        <ActionButton
          label="Duplicate"
          failure="No copy is saved."
          work={async () => duplicate(id)}
        />
        <ActionButton
          label="Export"
          failure="It was not exported."
          work={async () => exportStored(id, card.name)}
        />
        <ActionButton label="Delete" failure="It was not deleted." work={async () => discard(id)} />
      </div>
    </li>
  );
}

function Damaged({
  shelved: { id, card, heading },
  damage,
}: {
  shelved: Shelved;
  damage: string | undefined;
}): ReactNode {
  const name = heading?.name ?? 'A campaign without a name';
  const newness = heading && isNewer(heading) ? tooNew(heading.version) : undefined;
  return (
    <li className="damaged">
      <h3>{name}</h3>
      <p>
        <strong>It cannot be opened.</strong> {newness ?? damage ?? 'Its library card is damaged.'}
      </p>
      <div className="buttons">
        <ActionButton
          label="Download as it is"
          className="primary"
          failure="It was not downloaded."
          work={async () => exportStored(id, newness ? name : `${name} damaged`)}
        />
        {!newness && (
          <ActionButton
            label="Rescue a copy, without undo"
            failure="No rescued copy is saved."
            work={async () => rescue(id)}
          />
        )}
        {card ? (
          <ActionButton
            label="Delete"
            failure="It was not deleted."
            work={async () => discard(id)}
          />
        ) : (
          <ConfirmButton
            label="Erase"
            failure="It was not erased."
            work={async () => eraseForGood(id)}
          />
        )}
      </div>
    </li>
  );
}

function Rename({ id, name, onDone }: { id: string; name: string; onDone: () => void }): ReactNode {
  const [typed, setTyped] = useState(name);
  const submit = async (): Promise<void> => {
    if (await attempt('It was not renamed.', async () => rename(id, typed))) onDone();
  };
  return (
    <Form className="rename" isTyped={typed !== name} onSubmit={submit}>
      <input
        aria-label="Name"
        autoFocus
        value={typed}
        maxLength={200}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => setTyped(target.value)}
      />
      <button type="submit">Keep</button>
    </Form>
  );
}

function Thumbnail({
  id,
  marks,
  onClick,
}: {
  id: string;
  marks: Card['marks'];
  onClick: () => void;
}): ReactNode {
  const [picture, setPicture] = useState<string>();
  const [ref, isInView] = useInView();
  useEffect(() => {
    if (picture) return undefined;
    const wanted = new AbortController();
    // A campaign that cannot be painted is marked as damaged by the library itself.
    thumbnailOf(id, isInView, wanted.signal).then(setPicture, () => undefined);
    return (): void => wanted.abort();
  }, [id, isInView, picture]);
  return (
    <div ref={ref} className="thumbnail" aria-hidden="true" onClick={onClick}>
      {picture && (
        <div className="paper-picture">
          <img src={picture} alt="" />
          {marks.map(({ x, y, tone }, index) => (
            <i key={index} className={tone} style={{ left: `${x * 100}%`, top: `${y * 100}%` }} />
          ))}
        </div>
      )}
    </div>
  );
}
