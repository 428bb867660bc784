import { LIMITS } from '../engine/limits';
import { counted } from '../engine/phrases';
import { download, fileNameFrom, localDate } from '../files/download';
import { type Save, saveOf } from '../files/formats';
import { jsonIn, listSpares, storedText } from '../files/items';
import { readPicture } from '../files/picture-shelf';
import { pictureNamedIn, pictureNamedInItem, type Pictures } from '../files/pictures';
import { listShelf, readStored, type Shelved } from '../files/shelf';
import { encodeBackup, type Part } from '../files/volumes';
import { noteBackup, useBackupStatus } from './backup-status';
import { saveIn, textOf } from './exports';
import { troubleFrom, whenKept } from './keeping';
import { notify } from './notices';
import { withPictures } from './pictures';
import { everyItem } from './spares';
import { type Sitting, useTable } from './table';
import { useUnsaved } from './unsaved';

/** Room for a backup's own heading. In bytes. */
const BINDING = 1000;

/** A backup carries its pictures apart from its campaigns, which must leave room for them. */
async function packSave(save: Save & { card: unknown }): Promise<Part> {
  const { pictures = {}, ...bare } = await withPictures(save);
  const room = LIMITS.fileBytes - JSON.stringify(pictures).length - BINDING;
  return { list: 'campaigns', text: textOf(bare, room), pictures };
}

async function packAsItIs(list: Part['list'], value: unknown, picture?: string): Promise<Part> {
  const address = picture && (await readPicture(picture));
  const pictures: Pictures = picture && address ? { [picture]: address } : {};
  return { list, text: JSON.stringify(value), pictures };
}

async function packSitting(
  { play, name, fromSeed, plan }: Sitting,
  shelved?: Shelved,
): Promise<Part> {
  const card = { playedAt: shelved?.card?.playedAt ?? Date.now(), deletedAt: null, fromSeed, plan };
  return packSave({ ...saveOf(play, name), card });
}

async function packStored(id: string): Promise<Part> {
  const stored = await readStored(id);
  const save = saveIn(stored);
  if (typeof save === 'string')
    return packAsItIs('campaigns', stored, pictureNamedIn(stored.position));
  return packSave({ ...save, card: stored.card });
}

/** Stored campaigns as they were last packed, by id. Every write changes a campaign's card. */
export type Packed = Map<string, { card: string; part: Part }>;

async function packIfChanged({ id, card }: Shelved, packed: Packed): Promise<Part> {
  const last = packed.get(id);
  const present = JSON.stringify(card);
  const part = card && last?.card === present ? last.part : await packStored(id);
  packed.set(id, { card: present, part });
  return part;
}

/** With whatever storage has failed to keep. */
async function packCampaigns(shelf: Shelved[], packed: Packed): Promise<Part[]> {
  const { sitting, isElsewhere } = useTable.getState();
  const parts: Part[] = [];
  for (const shelved of shelf.toReversed()) {
    const isInPlay = sitting?.id === shelved.id && !isElsewhere;
    parts.push(await (isInPlay ? packSitting(sitting, shelved) : packIfChanged(shelved, packed)));
  }
  const isOnlyOnTable = sitting && !shelf.some(({ id }) => id === sitting.id);
  for (const unsaved of [...useUnsaved.getState().campaigns, ...(isOnlyOnTable ? [sitting] : [])]) {
    parts.push(await packSitting(unsaved));
  }
  return parts;
}

async function packItems(): Promise<Part[]> {
  const pack = async (key: string, text: string, spare?: object): Promise<Part> => {
    const value = jsonIn(text);
    return packAsItIs('items', { key, spare, value }, pictureNamedInItem(value));
  };
  const inUse = (await everyItem()).flatMap(({ key, unwritten }) =>
    [unwritten, storedText(key)]
      .filter((text) => typeof text === 'string')
      .map(async (text) => pack(key, text)),
  );
  const spares = listSpares().map(async ({ key, text, name, at, why }) =>
    pack(key, text, { name, at, why }),
  );
  return Promise.all([...inUse, ...spares]);
}

/** All that the player has made, as one file or several. */
export async function makeBackup(
  shelf: Shelved[],
  packed: Packed = new Map(),
): Promise<{ volumes: string[]; campaigns: number }> {
  const campaigns = await packCampaigns(shelf, packed);
  return {
    volumes: encodeBackup([...campaigns, ...(await packItems())]),
    campaigns: campaigns.length,
  };
}

export async function exportBackup(): Promise<void> {
  await whenKept();
  const { changes } = useBackupStatus.getState();
  let trouble: string | undefined;
  const shelf = await listShelf().catch((error: unknown) => {
    trouble = troubleFrom(error);
    return [];
  });
  const { volumes, campaigns } = await makeBackup(shelf);
  const stem = `warpath library ${localDate()}`;
  volumes.forEach((text, index) => {
    download(fileNameFrom(volumes.length > 1 ? `${stem} part ${index + 1}` : stem), text);
  });
  const files = volumes.length > 1 ? ` in ${counted(volumes.length, 'file')}` : '';
  const text = `Backed up ${counted(campaigns, 'campaign')}${files}.`;
  if (trouble)
    return notify({ text: `${text} The library could not be read. ${trouble}`, tone: 'bad' });
  noteBackup(changes);
  notify({ text, tone: 'good' });
}
