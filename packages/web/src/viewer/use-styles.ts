import type { Drawing } from '@agon/engine/drawing';
import { useLayoutEffect } from 'preact/hooks';

/** Applies a drawing's CSS while the component is on the page. */
export function useStyles({ styles = '' }: Drawing): void {
  // A sheet that a script makes needs no exception in the content security policy.
  useLayoutEffect(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    document.adoptedStyleSheets.push(sheet);
    return () => {
      document.adoptedStyleSheets = document.adoptedStyleSheets.filter((it) => it !== sheet);
    };
  }, [styles]);
}
