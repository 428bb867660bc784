import type { Chapter as AnyChapter } from '../../../engine/chapter';
import type { Tables } from '../tables';

export { onlyIf, ours, printed } from '../../../engine/chapter';

export type Chapter = AnyChapter<keyof Tables>;
