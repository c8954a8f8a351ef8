import { IconButton } from '../parts/icon.tsx';
import { keptStore } from '../parts/store.ts';

type Theme = 'light' | 'dark';

const chosen = keptStore<Theme | null>('theme', null);
const prefersDark = matchMedia('(prefers-color-scheme: dark)');
const usual = (): Theme => (prefersDark.matches ? 'dark' : 'light');

/** The system's theme, unless the reader has chosen the other. */
export function followTheme(): void {
  const root = document.documentElement;
  const apply = () => {
    root.dataset.theme = root.classList.contains('printing') ? 'light' : (chosen.value ?? usual());
  };
  // A canvas takes no styles for print, but is drawn again, at its width of the moment, when the theme is set.
  for (const type of ['beforeprint', 'afterprint'])
    addEventListener(type, () => {
      root.classList.toggle('printing', type === 'beforeprint');
      apply();
    });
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
