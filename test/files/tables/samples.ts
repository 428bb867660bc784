import { readFileSync } from 'node:fs';

export const samplePath = (name) => `test/fixtures/tables/${name}`;
export const sample = (name) => readFileSync(samplePath(name));
export const readings = JSON.parse(String(sample('readings.json')));
