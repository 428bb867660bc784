import * as z from 'zod/mini';
import { text as words } from '../../engine';
import { picturesSchema } from '../pictures/pictures';
import { spareFactsSchema } from '../storage/local-storage';

const MOST_ITEMS = 200;

/** Its campaigns and items are each checked later, so that a bad one shuts out no other. */
export const backupSchema = z.object({
  campaigns: z.array(z.unknown()),
  items: z.prefault(z.array(z.unknown()).check(z.maxLength(MOST_ITEMS)), []),
  pictures: picturesSchema,
});

export type Backup = z.infer<typeof backupSchema>;

export const filedItemSchema = z.object({
  key: words,
  value: z.json(),
  spare: z.optional(spareFactsSchema),
});
