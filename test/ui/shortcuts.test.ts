import { expect, it } from 'vitest';
import { historyShortcutOf, shortcutOf } from '../../src/controls/shortcuts';

it.each([
  ['Russian', 'я', 'KeyZ', 'z'],
  ['Russian, with Shift', 'З', 'KeyP', 'p'],
  ['Greek', 'ψ', 'KeyC', 'c'],
  ['Hebrew', 'ע', 'KeyG', 'g'],
  ['Hindi', '्', 'KeyD', 'd'],
  ['Persian', '۴', 'Digit4', '4'],
  ['Arabic', '؟', 'Slash', '?'],
  ['AZERTY', 'z', 'KeyW', 'z'],
  ['AZERTY', 'w', 'KeyZ', 'w'],
  ['AZERTY', ',', 'KeyM', ','],
  ['Dvorak', ';', 'KeyZ', ';'],
  ['Dvorak', 'z', 'Slash', 'z'],
  ['BÉPO', 'à', 'KeyZ', 'à'],
])('%s: “%s” on %s is “%s”', (_, key, code, shortcut) => {
  expect(shortcutOf({ key, code })).toBe(shortcut);
});

it('undoes and redoes with Ctrl or Cmd, but not with AltGr', () => {
  const held = [
    { ctrlKey: true },
    { metaKey: true, shiftKey: true },
    { ctrlKey: true, altKey: true },
    {},
  ];
  const ways = held.map((keys) => historyShortcutOf({ key: 'я', code: 'KeyZ', ...keys }));
  expect(ways).toEqual(['undo', 'redo', undefined, undefined]);
});
