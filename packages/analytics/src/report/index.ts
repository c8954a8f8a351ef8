export * from './types.ts';
export * from './wording.ts';
