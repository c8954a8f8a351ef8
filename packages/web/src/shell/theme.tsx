import { IconButton } from '../parts/icon.tsx';
import { keptStore } from '../parts/store.ts';

type Theme = 'light' | 'dark';

const chosen = keptStore<Theme | null>('theme', null);
const prefersDark = matchMedia('(prefers-color-scheme: dark)');
const usual = (): Theme => (prefersDark.matches ? 'dark' : 'light');

/** The system's theme, unless the reader has chosen the other. */
export function followTheme(): void {
  const apply = () => {
    document.documentElement.dataset.theme = chosen.value ?? usual();
  };
  chosen.listen(apply);
  prefersDark.addEventListener('change', apply);
  apply();
}

export function ThemeButton() {
  const flip = () => {
    const other = (chosen.value ?? usual()) === 'dark' ? 'light' : 'dark';
    chosen.set(other === usual() ? null : other);
  };
  return <IconButton icon="theme" label="Switch between light and dark" onClick={flip} />;
}
