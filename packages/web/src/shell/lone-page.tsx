// What the pages that are one file, with no arena behind them, have in common.
import { InputError } from '@agon/engine/errors';
import { type ComponentChild, render } from 'preact';
import { followTheme } from './theme.tsx';

/** Data that the page holds in an element, gzipped and in base64. */
export async function unpack(id: string): Promise<Uint8Array<ArrayBuffer>> {
  try {
    const text = atob(document.getElementById(id)?.textContent ?? '');
    const packed = new Blob([Uint8Array.from(text, (character) => character.charCodeAt(0))]);
    const unpacked = packed.stream().pipeThrough(new DecompressionStream('gzip'));
    return new Uint8Array(await new Response(unpacked).arrayBuffer());
  } catch {
    throw new InputError('This file is damaged or cut short. Ask for it again.');
  }
}

/** It waits for the data, which comes after the script. */
export function showAlone(page: ComponentChild): void {
  followTheme();
  addEventListener('DOMContentLoaded', () => {
    document.getElementById('stand-in')?.remove();
    render(page, document.body);
  });
}
