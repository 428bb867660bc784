import { Refusal } from '../../../engine';
import type { Tested } from '../model/pieces';
import type { Ambush } from '../model/state';

// Rule book: Cover and surprise.
// Beside real figures a piece is known only by its name, so no two may share one.

export const LONGEST_NAME = 40;

function tidied(name: string): string {
  return name.trim().replace(/\s+/g, ' ');
}

/** Keyboards differ in their quotes, dashes and accents, and a phone changes them unasked. */
function keyOf(name: string): string {
  const plain = name
    .replace(/[‘’‚‛ʼ′`´]/g, "'")
    .replace(/[“”„‟″«»]/g, '"')
    .normalize('NFKC')
    .replace(/\p{Dash}/gu, '-')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  return tidied(plain).toLowerCase();
}

const numbered = (number: number): string => `piece ${number}`;

/** The piece that the list shows under this name, whether it was named or only numbered. */
export function testedAs({ tested }: Ambush, name: string): Tested | undefined {
  const wanted = keyOf(name);
  return tested.find((piece, index) => keyOf(piece.name ?? numbered(index + 1)) === wanted);
}

function placeOf({ tested }: Ambush, own?: Tested): number {
  return (own ? tested.indexOf(own) : tested.length) + 1;
}

/** What a piece with no name is called: its place in the list, or the next number that is free. */
export function spareName(state: Ambush, own?: Tested): string {
  let number = placeOf(state, own);
  while (![undefined, own].includes(testedAs(state, numbered(number)))) number++;
  return numbered(number);
}

/** For the next piece, or for `own`. Null if it goes by its place in the list. */
export function checkedName(state: Ambush, typed: string, own?: Tested): string | null {
  if (keyOf(typed) === '') {
    const spare = spareName(state, own);
    return spare === numbered(placeOf(state, own)) ? null : spare;
  }
  const name = tidied(typed);
  if (name.length > LONGEST_NAME) throw new Refusal(`A name has ${LONGEST_NAME} letters at most.`);
  const twin = testedAs(state, name);
  if (twin && twin !== own) {
    const listed = twin.name ?? name;
    throw new Refusal(`“${listed}” has been tested already, and each piece is tested once.`);
  }
  return name;
}
