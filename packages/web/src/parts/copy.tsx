import { useEffect, useState } from 'preact/hooks';
import { IconButton, type IconName } from './icon.tsx';

const THANKS_MS = 1500;

/** `navigator.clipboard` needs https, which an arena in a room seldom has. */
function copy(text: string): void {
  const fill = (event: ClipboardEvent) => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  document.addEventListener('copy', fill);
  document.execCommand('copy');
  document.removeEventListener('copy', fill);
}

interface CopyButtonProps {
  readonly text: string | (() => string);
  readonly label?: string;
  readonly icon?: IconName;
}

export function CopyButton({ text, label = 'Copy', icon = 'copy' }: CopyButtonProps) {
  const [isCopied, setCopied] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setCopied, THANKS_MS, false);
    return () => clearTimeout(timer);
  }, [isCopied]);
  const onClick = () => {
    copy(typeof text === 'string' ? text : text());
    setCopied(true);
  };
  return (
    <IconButton
      icon={isCopied ? 'check' : icon}
      label={isCopied ? 'Copied' : label}
      onClick={onClick}
    />
  );
}

interface SnippetProps {
  readonly text: string;
  readonly label?: string;
  /** A token in the text. It is copied, but kept off a screen that others may see. */
  readonly secret?: string;
}

/** Commands, a link or a token, with a button that copies it. */
export function Snippet({ text, label, secret }: SnippetProps) {
  return (
    <div class="snippet">
      <pre>{secret ? text.replaceAll(secret, 'agon_••••••••') : text}</pre>
      <CopyButton text={text} label={label} />
    </div>
  );
}
