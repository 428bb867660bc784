import { type ReactNode, useState } from 'react';
import { LIMITS } from '../../../../engine';
import { loadPicture } from '../../../../map/tiles/picture';
import type { Grid, PictureFit } from '../../../../terrain';
import { frontier, type Scenario } from '../..';
import { pickFile, pickPicture, startFrom } from './actions';
import { edit, useDraft } from './draft';
import { DateField, NumberField, TextField } from './fields';
import { gridBox, SMALLEST_SIDE, spanning, spanningAll } from './fit';
import { blank, resize } from './land';

const SIDE = { min: SMALLEST_SIDE, max: LIMITS.mapSide };
const OFFSET = { min: -LIMITS.pictureSide, max: LIMITS.pictureSide, isWhole: false };

function Fit({ scenario, picture }: { scenario: Scenario; picture: PictureFit }): ReactNode {
  const isFitting = useDraft((draft) => draft.isFitting);
  const fit = (change: Partial<PictureFit>, field: string): void =>
    edit(scenario, (old) => ({ ...old, picture: { ...picture, ...change } }), field);
  const span = async (): Promise<void> => {
    const image = await loadPicture(picture.id);
    if (image) edit(scenario, (old) => spanningAll(old, picture.id, image));
  };
  return (
    <>
      {!isFitting && (
        <button type="button" onClick={() => useDraft.setState({ isFitting: true, chosen: null })}>
          Fit the grid by dragging
        </button>
      )}
      <div className="editor-pairs threes">
        <NumberField
          label="Square, px"
          value={picture.square}
          min={0.1}
          max={LIMITS.pictureSide}
          isWhole={false}
          onChange={(square, field) => fit({ square }, field)}
        />
        <NumberField
          label="From left"
          value={picture.left}
          {...OFFSET}
          onChange={(left, field) => fit({ left }, field)}
        />
        <NumberField
          label="From top"
          value={picture.top}
          {...OFFSET}
          onChange={(top, field) => fit({ top }, field)}
        />
      </div>
      <div className="editor-pairs">
        <button type="button" onClick={() => void span()}>
          Span the picture
        </button>
        <button
          type="button"
          onClick={() => edit(scenario, (old) => ({ ...old, picture: undefined }))}
        >
          Remove picture
        </button>
      </div>
      {scenario.places.length > 0 && (
        <button type="button" onClick={() => edit(scenario, (old) => blank(old, old.ground))}>
          Clear the map, keeping the picture
        </button>
      )}
      <p className="small-print">
        The rules cannot read a picture: paint its forests, hills, roads and rivers over it. The
        paint shows only here.
      </p>
    </>
  );
}

export function MapPanel({
  scenario,
  present,
}: {
  scenario: Scenario;
  present: Scenario;
}): ReactNode {
  const { ground, picture } = scenario;
  const [fresh, setFresh] = useState<Grid>({ width: 20, height: 14 });
  const down = (height: number, field: string): void =>
    edit(scenario, (old) => resize(old, { ...old.ground, height }), field);
  // While the grid is being fitted, more squares across means smaller ones between the same corners.
  const across = (width: number, field: string): void =>
    edit(
      scenario,
      (old) =>
        old.picture && useDraft.getState().isFitting
          ? spanning(old, old.picture.id, gridBox(old.ground, old.picture), width)
          : resize(old, { ...old.ground, width }),
      field,
    );
  const word = (change: Partial<Scenario>, field: string): void =>
    edit(scenario, (old) => ({ ...old, ...change }), field);
  return (
    <>
      <section>
        <h3>The map</h3>
        <div className="editor-pairs">
          <TextField
            label="Title"
            value={scenario.title}
            onChange={(title, field) => word({ title }, field)}
          />
          <TextField
            label="Subtitle"
            value={scenario.subtitle}
            mayBeEmpty
            onChange={(subtitle, field) => word({ subtitle }, field)}
          />
          <NumberField label="Squares across" value={ground.width} {...SIDE} onChange={across} />
          <NumberField label="Squares down" value={ground.height} {...SIDE} onChange={down} />
          <NumberField
            label="Miles to a square"
            value={scenario.milesPerSquare}
            min={0.1}
            max={1000}
            isWhole={false}
            onChange={(milesPerSquare, field) => word({ milesPerSquare }, field)}
          />
          <DateField
            label="First day"
            value={scenario.firstDay}
            onChange={(firstDay, field) => word({ firstDay }, field)}
          />
        </div>
        {picture && <Fit scenario={scenario} picture={picture} />}
        <button type="button" onClick={() => pickPicture(scenario)}>
          {picture ? 'Change the picture…' : 'Use a picture of your own map…'}
        </button>
      </section>
      <section>
        <h3>Start again</h3>
        <div className="editor-pairs threes">
          <NumberField
            label="New width"
            value={fresh.width}
            {...SIDE}
            onChange={(width) => setFresh({ ...fresh, width })}
          />
          <NumberField
            label="New height"
            value={fresh.height}
            {...SIDE}
            onChange={(height) => setFresh({ ...fresh, height })}
          />
          <button
            type="button"
            onClick={() => startFrom(scenario, blank(frontier('blank'), fresh))}
          >
            Blank map
          </button>
        </div>
        <div className="editor-pairs">
          <button type="button" onClick={() => startFrom(scenario, present)}>
            This campaign’s
          </button>
          <button type="button" onClick={() => pickFile(scenario)}>
            Import…
          </button>
        </div>
        <p className="small-print">Undo brings back the draft that these replace.</p>
      </section>
    </>
  );
}
