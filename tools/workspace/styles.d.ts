/** Imported `with { type: 'text' }`, a style sheet is its text. */
declare module '*.css' {
  const text: string;
  export default text;
}
