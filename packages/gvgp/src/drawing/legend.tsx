import { wearsSeatColour } from './avatars.ts';
import { type Audience, type Cast, presenceOf, type Role } from './cast.ts';
import { Icon } from './icon.tsx';

/** The types that this level can show to its audience, avatars first. */
export function Legend({ cast, audience }: { readonly cast: Cast; readonly audience: Audience }) {
  const { roles, level } = cast;
  const starters = level.avatars.map((id) => level.sprites.find((it) => it.id === id)?.type);
  const seatOf = (role: Role) => {
    if (!role.kind.isAvatar || !wearsSeatColour(cast, role)) return undefined;
    const seat = starters.length === 1 ? 0 : starters.indexOf(role.kind.type);
    return seat < 0 ? undefined : seat;
  };
  const listed = [...roles.values()]
    .filter((role) => role.canAppear && presenceOf(role, audience) !== 'absent')
    .sort((a, b) => Number(b.kind.isAvatar) - Number(a.kind.isAvatar));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long legend scrolls, also by keyboard
    <ul class="gvgp-legend" aria-label="Legend" tabIndex={0}>
      {listed.map((role) => {
        const isGhost = presenceOf(role, audience) === 'ghost';
        return (
          <li key={role.name}>
            <Icon role={role} isGhost={isGhost} seat={seatOf(role)} />
            <span>{role.name}</span>
            {isGhost && <i>{role.kind.traits.hidden.includes(true) ? 'hidden' : 'invisible'}</i>}
          </li>
        );
      })}
    </ul>
  );
}
