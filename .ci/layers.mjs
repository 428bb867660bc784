// The linter's rule that holds imports to one direction. docs/architecture.md has the picture.
import { existsSync, statSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';

/**
 * For each folder, its parts from the bottom up: a part imports only from those before it.
 * "." stands for the files that lie loose in the folder, and "*" for any game.
 */
const ORDERS = {
  src: 'engine terrain skirmish battle games files contracts registry forecast store controls map ui diary view app cli',
  'src/engine': 'util dice tables questions rule-set rules game history play .',
  'src/terrain': 'grid ground generate .',
  'src/games/*': 'model rules words tabletop seasons story scenarios migrations . view',
  'src/games/warpath/rules':
    'frontier fog orders rising supply marching responses combat seats command plans umpire day .',
  'src/games/warpath/rules/plans': '. crown nations',
  'src/games/*/view':
    'shared atlas seat units command umpire options collection period tabletop winter editor . setup',
  'src/files': 'pictures text formats migrations storage backup tables diary browser .',
  'src/store': 'interface settings session autosave play library backup .',
  'src/map': 'layout tiles country pieces viewport skirmish briefing',
  'src/ui': 'dice chronicle tray forecast house-rules rule-book tabletop .',
  'src/diary': '. post',
  'src/app': 'styles browser library dialogs page .',
};

/** These run with no screen, in Node or a worker. */
const HEADLESS = 'engine terrain battle skirmish games files forecast cli'.split(' ');
const SCREEN_PACKAGE = /^(react|react-.*|leaflet|zustand|@radix-ui)(\/|$)/;

const SRC = join(import.meta.dirname, '../src');

/** ["games", "ambush", "rules"], for a file in that folder. */
const foldersOf = (folder) => relative(SRC, folder).split(sep).filter(Boolean);

/** A game's screen stands far above its rules. */
const layerOf = (folders) =>
  folders[0] === 'games' && folders[2] === 'view' ? 'view' : folders[0];

/** The folder whose index.ts is the way in to these, if one is. */
function entranceOf(folders) {
  if (layerOf(folders) === 'view') return undefined;
  const root = folders.slice(0, folders[0] === 'games' ? 2 : 1).join('/');
  return existsSync(join(SRC, root, 'index.ts')) ? root : undefined;
}

function faultInOrder(folder, from = '.', to = '.') {
  const order = ORDERS[folder] ?? ORDERS[folder.replace(/^src\/games\/[^/]+/, 'src/games/*')];
  const [above, below] = [from, to].map((part) => order?.split(' ').indexOf(part) ?? -1);
  if (above < 0 || below < 0)
    return `Give “${above < 0 ? from : to}” its place under ${folder} in .ci/layers.mjs.`;
  return below > above
    ? `In ${folder}, “${from}” is below “${to}”, and may not import it.`
    : undefined;
}

function faultIn(from, to, isLazy) {
  const [layer, target] = [layerOf(from), layerOf(to)];
  if (to[0] === 'games' && from[0] === 'games' && from[1] !== to[1])
    return 'No game imports another.';
  if (to[0] === 'games' && from[0] !== 'games' && layer !== 'app') {
    return layer === 'registry' && isLazy
      ? undefined
      : 'Shared code reaches a game only through the registry.';
  }
  if (layer === 'cli' && ![...HEADLESS, 'registry'].includes(target))
    return 'The command has no screen.';
  if (layer !== target) return faultInOrder('src', layer, target);
  const depth = [...from, '.'].findIndex((name, index) => name !== (to[index] ?? '.'));
  return depth < 0
    ? undefined
    : faultInOrder(['src', ...from.slice(0, depth)].join('/'), from[depth], to[depth]);
}

/** Why a file may not import this, if it may not. */
function faultInImport(file, specifier, isLazy = false) {
  const from = foldersOf(dirname(file));
  if (!specifier.startsWith('.')) {
    const layer = layerOf(from);
    if (specifier.startsWith('node:') && layer !== 'cli') return 'Only the command runs in Node.';
    return HEADLESS.includes(layer) && SCREEN_PACKAGE.test(specifier)
      ? 'This layer has no screen.'
      : undefined;
  }
  if (specifier.endsWith('/package.json')) return undefined;
  const path = join(dirname(file), specifier);
  const isFolder = existsSync(path) && statSync(path).isDirectory();
  const to = foldersOf(isFolder ? path : dirname(path));
  if (from[0] === 'cli' && specifier.endsWith('registry/screens'))
    return 'The command has no screen.';
  const entrance = entranceOf(to);
  const isPastEntrance = entrance && entrance !== entranceOf(from) && join(SRC, entrance) !== path;
  // A late import names its file, so that only that file is fetched.
  return (
    faultIn(from, to, isLazy) ??
    (isPastEntrance && !isLazy ? `Import this from src/${entrance}.` : undefined)
  );
}

function create(context) {
  const check = ({ type, source }) => {
    if (typeof source?.value !== 'string') return;
    const message = faultInImport(context.filename, source.value, type === 'ImportExpression');
    if (message) context.report({ node: source, message });
  };
  return {
    ImportDeclaration: check,
    ImportExpression: check,
    ExportNamedDeclaration: check,
    ExportAllDeclaration: check,
    TSImportType: check,
  };
}

export default { meta: { name: 'warpath' }, rules: { layers: { create } } };
