import { fileOpenLegacy } from 'browser-fs-access';

// The package exports it, and leaves it out of its types.
declare module 'browser-fs-access' {
  function fileOpenLegacy(options: {
    multiple: boolean;
    mimeTypes: string[];
  }): Promise<File | File[]>;
}

/** By an input on the page, as iOS Safari needs. Nothing is called if the player chooses no file. */
export function pick(how: 'one' | 'many', take: (files: File[]) => unknown, accept = ''): void {
  fileOpenLegacy({ multiple: how === 'many', mimeTypes: [accept] }).then(
    (chosen) => take([chosen].flat()),
    () => undefined,
  );
}
