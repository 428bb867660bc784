import type { ReactNode } from 'react';
import { capitalised } from '../../../engine/phrases';
import { fanOut } from '../../../map/fan';
import { type Label, LabelLayer } from '../../../map/LabelLayer';
import { Piece } from '../../../map/Piece';
import { RouteLine } from '../../../map/RouteLine';
import { useFocus } from '../../../store/focus';
import type { Courier, Force, Place } from '../pieces';
import { itineraryOf } from '../rules/itinerary';
import { sideOf } from '../rules/lookup';
import { useCampaign } from './campaign';
import { COLOURS } from './colours';
import { Effects } from './Effects';
import { isCourier, PieceSymbol } from './PieceSymbol';

function labelOf({ id, square, name, kind, status }: Place): Label {
  return { id, square, text: name, rank: kind === 'fort' ? 1 : 2, faded: status !== 'standing' };
}

function routeColour(traveller: Force | Courier): string {
  if (isCourier(traveller)) return COLOURS.courierRoute;
  return sideOf(traveller) === 'crown' ? COLOURS.regulars : COLOURS.warriors;
}

export function Board(): ReactNode {
  const { state, names } = useCampaign();
  const selected = useFocus((focus) => focus.selected);
  const grid = state.scenario.ground;
  const travellers = [...state.forces, ...state.couriers];
  const sites = new Set(state.places.map((place) => place.square));
  const crowds = new Map<number, (Force | Courier)[]>();
  for (const piece of travellers)
    crowds.set(piece.square, [...(crowds.get(piece.square) ?? []), piece]);

  return (
    <>
      <LabelLayer grid={grid} labels={state.places.map(labelOf)} />
      {travellers.map((piece) => (
        <RouteLine
          key={piece.id}
          grid={grid}
          squares={itineraryOf(state, piece)?.squares ?? []}
          colour={routeColour(piece)}
          isSelected={piece.id === selected}
        />
      ))}
      {state.places.map((place) => (
        <Piece
          key={place.id}
          id={place.id}
          grid={grid}
          square={place.square}
          layer="place"
          kind={place.kind}
          label={place.name}
        >
          <PieceSymbol state={state} piece={place} />
        </Piece>
      ))}
      {travellers.map((piece) => {
        const crowd = crowds.get(piece.square) ?? [piece];
        return (
          <Piece
            key={piece.id}
            id={piece.id}
            grid={grid}
            square={piece.square}
            layer="counter"
            kind={isCourier(piece) ? 'courier' : piece.kind}
            label={capitalised(names.ofBody(piece.id))}
            offset={fanOut(crowd.length, sites.has(piece.square))[crowd.indexOf(piece)]}
          >
            <PieceSymbol state={state} piece={piece} />
          </Piece>
        );
      })}
      <Effects grid={grid} />
    </>
  );
}
