import { createContext } from 'react';
import type { Box } from '../../terrain';

/** In squares: where the map has names painted on it, which counters and other names keep off. */
export const Lettered = createContext<readonly Box[]>([]);
