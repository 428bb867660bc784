import type { ReactNode } from 'react';
import { changeSettings, type Settings, useSettings } from '../../store/settings/settings';
import { Modal } from '../../controls/Modal';
import './settings.css';

const THEMES: [Settings['theme'], string][] = [
  ['system', 'As the system'],
  ['light', 'Light'],
  ['dark', 'Dark'],
];

function sizes(...multipliers: number[]): [number, string][] {
  return multipliers.map((size) => [size, `${Math.round(size * 100)}%`]);
}

interface SettingProps<Key extends keyof Settings> {
  name: string;
  setting: Key;
  options: [Settings[Key], string][];
}

function Setting<Key extends 'theme' | 'textSize' | 'counterSize'>({
  name,
  setting,
  options,
}: SettingProps<Key>): ReactNode {
  const chosen = useSettings((settings) => settings[setting]);
  return (
    <fieldset className="setting">
      <legend>{name}</legend>
      {options.map(([value, label]) => (
        <label key={label} className="tick">
          <input
            type="radio"
            name={setting}
            checked={value === chosen}
            onChange={() => changeSettings({ [setting]: value })}
          />
          {label}
        </label>
      ))}
    </fieldset>
  );
}

export function SettingsDialog(): ReactNode {
  const { hasLetterKeys, hintsSeen } = useSettings();
  return (
    <Modal title="Settings">
      <Setting name="Theme" setting="theme" options={THEMES} />
      <Setting name="Text" setting="textSize" options={sizes(1, 1.15, 1.3, 1.5)} />
      <Setting name="Counters" setting="counterSize" options={sizes(1, 1.25, 1.5, 2)} />
      <div className="buttons">
        <label className="tick">
          <input
            type="checkbox"
            checked={hasLetterKeys}
            onChange={({ target }) => changeSettings({ hasLetterKeys: target.checked })}
          />
          Single letters and digits are shortcuts
        </label>
        <button
          type="button"
          disabled={hintsSeen.length === 0}
          onClick={() => changeSettings({ hintsSeen: [] })}
        >
          Show the hints again
        </button>
      </div>
      <p className="small-print">These hold for every game in this browser.</p>
    </Modal>
  );
}
