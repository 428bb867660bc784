import {
  between,
  type Box,
  boxAround,
  middleOf,
  overlaps,
  type Point,
  type Square,
  widened,
} from '../../terrain';
import { fill, type Painter, pathThrough, ringThrough, stroke } from '../tiles/pen';
import type { Region } from './outlines';
import { scatterFor, type Survey } from './survey';

interface Field {
  box: Box;
  hedge: Path2D;
  furrows: Path2D;
  crop: string;
}

const CROPS = ['214 180 92', '168 180 104', '196 150 98', '222 196 120'];
const LENGTH = 0.36;
const BREADTH = 0.26;

/** A patchwork of ploughland about each site that lies outside the territories. */
export function fieldPainter(survey: Survey): Painter {
  const { regions, claimed, sheet } = survey;
  const fields: Field[] = [];
  for (const site of sheet.sites.filter((square) => !claimed(square))) {
    const farm = fieldsAbout(survey, site, (square) => regions.clear(square) && !claimed(square));
    for (const { box } of farm) survey.reserve(widened(box, -0.03));
    fields.push(...farm);
  }

  return ({ pen, view }) => {
    for (const { box, hedge, furrows, crop } of fields) {
      if (!overlaps(widened(box, 0.05), view)) continue;
      fill(pen, hedge, `rgb(${crop} / 0.36)`);
      stroke(pen, furrows, 'rgb(120 92 48 / 0.36)', 0.009);
      stroke(pen, hedge, 'rgb(104 96 52 / 0.5)', 0.012);
    }
  };
}

function fieldsAbout(survey: Survey, site: Square, farmland: Region): Field[] {
  const { outlines, sheet } = survey;
  const chance = scatterFor(site);
  const farm = middleOf(sheet.ground, site);
  const bearing = (chance() - 0.5) * 1.1;
  const cornerAt = (along: number, across: number): Point => {
    const x = farm.x + Math.cos(bearing) * along * LENGTH - Math.sin(bearing) * across * BREADTH;
    const y = farm.y + Math.sin(bearing) * along * LENGTH + Math.cos(bearing) * across * BREADTH;
    return {
      x: x + 0.03 * outlines.noise(x * 2, y * 2),
      y: y + 0.03 * outlines.noise(y * 2, x * 2),
    };
  };
  const fields: Field[] = [];
  for (let along = -3; along < 3; along++) {
    for (let across = -4; across < 4; across++) {
      const a = cornerAt(along + 0.05, across + 0.07);
      const b = cornerAt(along + 0.95, across + 0.07);
      const c = cornerAt(along + 0.95, across + 0.93);
      const d = cornerAt(along + 0.05, across + 0.93);
      const corners = [a, b, c, d];
      const box = boxAround(corners);
      const remoteness = Math.hypot((along + 0.5) * LENGTH, (across + 0.5) * BREADTH);
      if (remoteness > 0.7 + 0.5 * chance() || !survey.isOpen(widened(box, -0.05))) continue;
      if (corners.some((corner) => outlines.depth(farmland, corner) < 0.47)) continue;
      const furrows = new Path2D();
      const isLengthwise = chance() < 0.5;
      const count = isLengthwise ? 4 : 6;
      for (let furrow = 1; furrow < count; furrow++) {
        const share = furrow / count;
        const ends = [
          between(a, isLengthwise ? d : b, share),
          between(isLengthwise ? b : d, c, share),
        ];
        pathThrough(ends, furrows);
      }
      const crop = CROPS[Math.floor(chance() * CROPS.length)] ?? '';
      fields.push({ box, hedge: ringThrough(corners), furrows, crop });
    }
  }
  return fields;
}
