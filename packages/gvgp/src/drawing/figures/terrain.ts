// Figures that fill their cells. Their parts are a texture that carries on into the next cell.
import { box, ground, line, oval, patch, star, wall } from './figure.ts';

export const TERRAIN = {
  wall: wall('slate', 'brick', line('M0 6h24M0 18h24M7 6v12M18 0v6M18 18v6', 'dark', 0.7)),
  masonry: wall(
    'gray',
    'barrier obstacle breakable cliff bank',
    line(box(4, 4, 16, 14, 2), 'dark', 1),
    line('M7 8h6', 'light'),
  ),
  fence: wall('brown', 'bars jail cage', line('M4 0v24M12 0v24M20 0v24', 'dark', 2.4)),
  earth: wall(
    'brown',
    'dirt soil',
    patch(oval(6, 7, 2, 1.3) + oval(17, 14, 2.4, 1.5)),
    patch(oval(16, 5, 1) + oval(7, 16, 1), 'light'),
  ),

  floor: ground('slate', 'ground back background', patch(oval(12, 12, 0.9), 'light')),
  tiles: ground('gray', 'tile platform bare', line(box(2.5, 2.5, 19, 19, 2), 'light', 0.8)),
  checks: ground('lightgray', 'finish', patch('M0 0h12v24h12V12H0z')),
  planks: ground('brown', 'board plank bridge dock', line('M0 4h24M0 12h24M0 20h24M8 4v8M17 12v8')),
  paint: ground('pink', 'wet carpet zone area', line('M5 13l8-8M10 19l9-9', 'light', 1.8)),
  grass: ground(
    'green',
    'lawn meadow land field',
    line('M5 9L4 6M7 9l1-3.5M16 19l-1-3M18 19l1-3.5', 'light', 1),
  ),
  road: ground('gray', 'street highway path track lane', line('M7 12h10', 'light', 1.5)),
  sand: ground(
    'lightorange',
    'beach desert',
    patch(oval(5, 6, 0.9) + oval(16, 9, 0.9) + oval(9, 17, 0.9) + oval(20, 19, 0.9)),
  ),
  water: ground(
    'blue',
    'sea river pond lake ocean',
    line('M3 8q2.5-3 5 0t5 0M11 17q2.5-3 5 0t5 0', 'light'),
  ),
  bog: ground(
    'darkgreen',
    'mud marsh swamp acid',
    line(oval(8, 9, 3, 2) + oval(17, 16, 2, 1.4), 'light'),
  ),
  lava: ground('red', 'magma hell', line('M0 8l7 3 5-5 6 4 6-2M7 11l3 8 8 2', 'orange', 1.4)),
  ice: ground('lightblue', 'frozen glass', line('M4 11l7-7M6 15l4-4M14 20l6-6', 'light', 1)),
  sky: ground('lightblue', 'air', line('M4 9h8q3 0 2-3M11 16h9', 'light', 0.9)),
  space: ground('black', 'night void', patch(star(4, 1.5, 0.5, 7, 8) + oval(18, 17, 0.5), 'slate')),
};
