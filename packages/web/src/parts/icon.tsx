const PATHS = {
  play: 'M7 4.5v15l12-7.5z',
  pause: 'M8 5v14M16 5v14',
  next: 'm9 5 7 7-7 7',
  previous: 'm15 5-7 7 7 7',
  first: 'M6 5v14M18 5l-7 7 7 7',
  last: 'M18 5v14M6 5l7 7-7 7',
  link: 'M10 14l4-4M8.5 11.5l-3 3a2.8 2.8 0 0 0 4 4l3-3M15.5 12.5l3-3a2.8 2.8 0 0 0-4-4l-3 3',
  copy: 'M9 9h11v11H9zM15 5V4H4v11h1',
  check: 'm5 12.5 4.5 4.5L19 7',
  download: 'M12 4v11m-5-4 5 5 5-5M5 20h14',
  sound: 'M4 9.5v5h3.5L12 19V5L7.5 9.5zM16 9q2 3 0 6M19 6q4 6 0 12',
  theme: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18v18M12 7h6M12 11h8.5M12 15h8M12 19h4',
  screen: 'M3 5h18v11H3zM8 20h8M12 16v4',
  expand: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  close: 'M6 6l12 12M18 6 6 18',
  warning: 'M12 4 2.5 20h19zM12 10v4.5M12 17.3v.2',
  keys: 'M3 6h18v12H3zM7 10h.1M11 10h.1M15 10h2M8 14h8',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} fill={name === 'play' ? 'currentColor' : 'none'} />
    </svg>
  );
}

interface IconButtonProps {
  readonly icon: IconName;
  readonly label: string;
  /** For a switch. */
  readonly isOn?: boolean;
  readonly class?: string;
  onClick(): void;
}

export function IconButton({ icon, label, isOn, onClick, class: kind = 'quiet' }: IconButtonProps) {
  return (
    <button
      type="button"
      class={`square ${kind}`}
      title={label}
      aria-label={label}
      aria-pressed={isOn}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
