export function Logo() {
  return (
    <svg class="logo" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M11 2 1 22h7l3-7z" fill="var(--seat-0)" />
      <path d="m13 2 10 20h-7l-3-7z" fill="var(--seat-1)" />
    </svg>
  );
}
