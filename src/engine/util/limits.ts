/** Past these, a file or a request is refused with a message that names the limit. */
export const LIMITS = {
  mapSide: 200,
  places: 500,
  turns: 10_000,
  tableRows: 1_000,
  tablesInFile: 500,
  cellsInFile: 200_000,
  fileBytes: 100_000_000,
  pictureBytes: 30_000_000,
  picturePixels: 64_000_000,
  pictureSide: 16_384,
  nesting: 64,
  seedLength: 200,
} as const;
