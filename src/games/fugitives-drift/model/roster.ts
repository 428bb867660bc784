export type Kind = 'officer' | 'trooper' | 'infantry' | 'civilian';
/** In the order in which the Zulus prefer them, between men who are equally near. */
export const COATS = ['red', 'european', 'african'] as const;
export type Coat = (typeof COATS)[number];

type Line = [surname: string, group: number, rank: string, unit: string, kind: Kind, coat: Coat];

const POLICE = 'Natal Mounted Police';
const GUNS = 'Royal Artillery';
const HORSE = 'Natal Native Horse';
const CONTINGENT = 'Natal Native Contingent';

const LINES = {
  hayes: ['Hayes', 1, 'Trooper', POLICE, 'trooper', 'european'],
  dorehill: ['Dorehill', 1, 'Trooper', POLICE, 'trooper', 'european'],
  smith: ['Smith', 2, 'Major', GUNS, 'officer', 'european'],
  curling: ['Curling', 2, 'Lieutenant', GUNS, 'officer', 'european'],
  costello: ['Costello', 2, 'Sergeant', GUNS, 'trooper', 'european'],
  davies: ['Davies', 3, 'Lieutenant', HORSE, 'officer', 'european'],
  gardner: ['Gardner', 3, 'Captain', '14th Hussars', 'officer', 'european'],
  cochrane: ['Cochrane', 3, 'Lieutenant', '32nd Regiment', 'officer', 'european'],
  melvill: ['Melvill', 4, 'Lieutenant', '24th Regiment', 'officer', 'red'],
  coghill: ['Coghill', 4, 'Lieutenant', '24th Regiment', 'officer', 'european'],
  wassall: ['Wassall', 5, 'Private', 'Mounted Infantry', 'infantry', 'red'],
  power: ['Power', 5, 'Private', 'Mounted Infantry', 'infantry', 'red'],
  gascoigne: ['Gascoigne', 5, 'Private', 'Mounted Infantry', 'infantry', 'red'],
  barker: ['Barker', 6, 'Trooper', 'Natal Carbineers', 'trooper', 'european'],
  tarboton: ['Tarboton', 6, 'Trooper', 'Natal Carbineers', 'trooper', 'european'],
  essex: ['Essex', 7, 'Captain', '75th Regiment', 'officer', 'european'],
  'smith-dorrien': ['Smith-Dorrien', 7, 'Lieutenant', '95th Regiment', 'officer', 'european'],
  stafford: ['Stafford', 7, 'Captain', CONTINGENT, 'officer', 'european'],
  erskine: ['Erskine', 7, 'Lieutenant', CONTINGENT, 'officer', 'european'],
  brickhill: ['Brickhill', 8, 'Mr', 'Interpreter to the column', 'civilian', 'european'],
  macphail: ['Macphail', 8, 'Quartermaster', 'Buffalo Border Guard', 'trooper', 'european'],
  vereker: ['Vereker', 8, 'Lieutenant', CONTINGENT, 'officer', 'european'],
  aynsley: ['Aynsley', 8, 'Signalman', 'HMS Active', 'trooper', 'european'],
  dubois: ['Dubois', 9, 'Mr', 'With the column’s wagons', 'civilian', 'european'],
  molife: ['Molife', 9, '', HORSE, 'trooper', 'african'],
  vause: ['Vause', 9, 'Lieutenant', HORSE, 'officer', 'european'],
  masopha: ['Masopha', 9, '', 'With the column’s African troops', 'trooper', 'african'],
} satisfies Record<string, Line>;

export type ManId = keyof typeof LINES;

/** In the order of their groups. */
export const MEN = Object.keys(LINES) as ManId[];

export interface Person {
  surname: string;
  group: number;
  /** Empty where we could not learn it. */
  rank: string;
  unit: string;
  kind: Kind;
  coat: Coat;
}

export function personOf(id: ManId): Person {
  const [surname, group, rank, unit, kind, coat] = LINES[id];
  return { surname, group, rank, unit, kind, coat };
}

export function isManId(id: string): id is ManId {
  return Object.hasOwn(LINES, id);
}

export const GROUPS: ManId[][] = Array.from({ length: 9 }, (_, index) =>
  MEN.filter((id) => personOf(id).group === index + 1),
);

/** The printed list's last row has Vause and Masopha. Macphail, who is on no row, shares it. */
export const LAST_THREE: ManId[] = ['macphail', 'vause', 'masopha'];

/** The list of random fugitives. */
export const LOTS: ManId[] = [...MEN.filter((id) => !LAST_THREE.includes(id)), ...LAST_THREE];
