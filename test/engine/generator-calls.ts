import { posix } from 'node:path';
import { parseSync } from 'vite';

const isWanted = ({ type }) => /Function|^ImportSpecifier$|^CallExpression$/.test(type);

/** The functions, imports and calls under this node, each with its ancestors from the nearest outward. */
function walk(node, path = [], found = []) {
  if (isWanted(node)) found.push([node, path.toReversed()]);
  path.push(node);
  for (const value of Object.values(node)) {
    for (const child of Array.isArray(value) ? value : [value]) {
      if (typeof child?.type === 'string') walk(child, path, found);
    }
  }
  path.pop();
  return found;
}

const isFunction = (node) => /Function(Declaration|Expression)$/.test(node.type);

/** A `function*`, or a plain function that says it hands on a step. */
function makesGenerator(node) {
  const returned = node.returnType?.typeAnnotation.typeName?.name;
  return isFunction(node) && (node.generator || returned === 'Step' || returned === 'Generator');
}

function generatorsDeclaredIn(nodes) {
  return nodes
    .filter(([node]) => makesGenerator(node))
    .map(([node, [parent]]) => (node.id ?? parent.id)?.name);
}

function generatorsImportedBy(path, nodes, declared) {
  return nodes
    .filter(([node]) => node.type === 'ImportSpecifier')
    .filter(([node, [{ source }]]) => {
      const from = posix.join(posix.dirname(path), source.value);
      // An import of a folder goes through its index.ts, to any file in it.
      return [...declared].some(
        ([file, names]) =>
          (file === `${from}.ts` || file.startsWith(`${from}/`)) &&
          names.includes(node.imported.name),
      );
    })
    .map(([node]) => node.local.name);
}

function isConsumed(ancestors, text) {
  const [parent] = ancestors;
  switch (parent.type) {
    case 'YieldExpression':
      return parent.delegate;
    // A generator that returns another has not run it.
    case 'ReturnStatement':
      return !ancestors.find(isFunction).generator;
    case 'VariableDeclarator':
      return parent.id.type === 'ArrayPattern' || text.includes(`${parent.id.name}.next(`);
    case 'ArrowFunctionExpression':
    case 'CallExpression':
    case 'NewExpression':
    case 'MemberExpression':
    case 'ForOfStatement':
    case 'SpreadElement':
      return true;
    default:
      return false;
  }
}

/** Every call of a generator function in these sources, and whether anything runs it. */
export function generatorCalls(sources: Record<string, string>) {
  const files = Object.entries(sources).map(([path, text]) => {
    const { program } = parseSync(path, text, { preserveParens: false });
    return { path, text, nodes: walk(program) };
  });
  const declared = new Map(files.map(({ path, nodes }) => [path, generatorsDeclaredIn(nodes)]));

  return files.flatMap(({ path, text, nodes }) => {
    const names = [...declared.get(path), ...generatorsImportedBy(path, nodes, declared)];
    return nodes
      .filter(([{ type, callee }]) => type === 'CallExpression' && callee.type === 'Identifier')
      .filter(([{ callee }]) => names.includes(callee.name))
      .map(([{ callee, start }, ancestors]) => ({
        call: `${path}:${text.slice(0, start).split('\n').length} ${callee.name}`,
        consumed: isConsumed(ancestors, text),
      }));
  });
}
