import type * as z from 'zod/mini';
import english from 'zod/v4/locales/en.js';
import { Refusal } from '../util/refusal';
import type { Fault } from './game';

const { localeError } = english();

/** "state.forces[2].order.target". */
function pathText(path: readonly PropertyKey[]): string {
  const steps = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`));
  return steps.join('').replace(/^\./, '');
}

export function refuse(fault: { path: readonly PropertyKey[]; message: string }): never {
  throw new Refusal(`At ${pathText(fault.path) || 'the top'}: ${fault.message}.`);
}

export function refuseIf(fault: Fault | undefined, part: string): void {
  if (fault) refuse({ ...fault, path: [part, ...fault.path] });
}

const explain: z.core.$ZodErrorMap = (issue) => {
  if (issue.input === undefined) return 'this is missing';
  if (issue.code === 'too_big') {
    const size =
      Array.isArray(issue.input) || typeof issue.input === 'string'
        ? issue.input.length
        : issue.input;
    const unit = { array: ' entries', string: ' characters' }[String(issue.origin)] ?? '';
    return `${JSON.stringify(size)}${unit} is past the limit of ${issue.maximum}`;
  }
  const said = localeError(issue);
  const message = typeof said === 'string' ? said : (said?.message ?? 'this is not allowed');
  return message.charAt(0).toLowerCase() + message.slice(1);
};

/** The value in the schema's shape, without keys that it does not know, or a refusal saying where. */
export function inspect<Value>(schema: z.ZodMiniType<Value>, value: unknown): Value {
  const result = schema.safeParse(value, { error: explain });
  if (result.success) return result.data;
  return refuse(result.error.issues[0] ?? { path: [], message: 'this is not allowed' });
}
