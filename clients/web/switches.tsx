import { Switch } from './controls.tsx';
import { changeSetting, isOn, type Setting } from './settings.ts';

const LABELS: Record<Setting, string> = {
  sound: 'Sound',
  vibration: 'Vibration',
  emotes: 'Emotes',
  dark: 'Dark theme',
};

export const Switches = () => (
  <div class="switches">
    {(Object.keys(LABELS) as Setting[]).map((name) => (
      <Switch key={name} label={LABELS[name]} isOn={isOn(name)} onChange={(value) => changeSetting(name, value)} />
    ))}
  </div>
);
