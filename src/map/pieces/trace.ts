import { apart, type Pen } from '../tiles/pen';

/** What an SVG element hands down to its children, and what each is if none says. */
const USUAL = {
  fill: '#000',
  stroke: 'none',
  'stroke-width': '1',
  'stroke-linecap': 'butt',
  'stroke-linejoin': 'miter',
  'stroke-dasharray': '',
  'font-size': '16',
  'font-weight': '400',
  'text-anchor': 'start',
};

type Manner = typeof USUAL;

export function plainFont(weight: number | string, pixels: number | string): string {
  return `${weight} ${pixels}px "Source Sans 3 Variable", system-ui, sans-serif`;
}

/**
 * Draws a symbol made of groups, paths, circles, ellipses and text. A canvas can take SVG as an
 * image, but only after a wait, and without the page's fonts.
 */
export function traceSymbol(pen: Pen, symbol: SVGSVGElement, width: number): void {
  const scale = width / symbol.viewBox.baseVal.width;
  apart(pen, () => {
    pen.scale(scale, scale);
    for (const part of symbol.children) trace(pen, part, mannerOf(symbol, USUAL));
  });
}

function mannerOf(element: Element, inherited: Manner): Manner {
  const manner = { ...inherited };
  for (const name of Object.keys(USUAL) as (keyof Manner)[])
    manner[name] = element.getAttribute(name) ?? inherited[name];
  return manner;
}

function trace(pen: Pen, element: Element, inherited: Manner): void {
  if (!(element instanceof SVGGraphicsElement)) return;
  const manner = mannerOf(element, inherited);
  apart(pen, () => {
    for (const { matrix: m } of element.transform.baseVal)
      pen.transform(m.a, m.b, m.c, m.d, m.e, m.f);
    pen.globalAlpha *= Number(element.getAttribute('opacity') ?? 1);
    if (element.tagName === 'g') for (const part of element.children) trace(pen, part, manner);
    else if (element.tagName === 'text') letter(pen, element, manner);
    else paint(pen, outlineOf(element), manner);
  });
}

function lengthOf(element: Element, name: string): number {
  return Number(element.getAttribute(name));
}

function outlineOf(shape: Element): Path2D {
  const path = new Path2D(shape.getAttribute('d') ?? '');
  const radius = (axis: string): number => lengthOf(shape, 'r') || lengthOf(shape, axis);
  const [x, y] = [lengthOf(shape, 'cx'), lengthOf(shape, 'cy')];
  if (radius('rx') > 0) path.ellipse(x, y, radius('rx'), radius('ry'), 0, 0, 2 * Math.PI);
  return path;
}

function paint(pen: Pen, outline: Path2D, manner: Manner): void {
  if (manner.fill !== 'none') {
    pen.fillStyle = manner.fill;
    pen.fill(outline);
  }
  if (manner.stroke === 'none') return;
  pen.strokeStyle = manner.stroke;
  pen.lineWidth = Number(manner['stroke-width']);
  pen.lineCap = manner['stroke-linecap'] as CanvasLineCap;
  pen.lineJoin = manner['stroke-linejoin'] as CanvasLineJoin;
  pen.setLineDash(manner['stroke-dasharray'].split(' ').filter(Boolean).map(Number));
  pen.stroke(outline);
}

function letter(pen: Pen, text: Element, manner: Manner): void {
  const anchor = manner['text-anchor'];
  pen.font = plainFont(manner['font-weight'], manner['font-size']);
  pen.textAlign = anchor === 'middle' ? 'center' : (anchor as CanvasTextAlign);
  pen.fillStyle = manner.fill;
  pen.fillText(text.textContent, lengthOf(text, 'x'), lengthOf(text, 'y'));
}
