/** Without case or accents. */
export const searchable = (text: string) =>
  text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
