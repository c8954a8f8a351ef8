import { body, box, line, mirrored, oval, patch, rod, turned } from './figure.ts';

const WHEELS = body(oval(7, 18.5, 2.6) + oval(17, 18.5, 2.6), 'black');

export const VEHICLES = {
  car: turned(
    'red',
    'racer taxi bike',
    line('M5 6.5h3M15 6.5h3M5 17.5h3M15 17.5h3', 'black', 3),
    body(box(1.5, 6.5, 21, 11, 4)),
    patch('M13 8.5l3.5-.5q1.5 4 0 8l-3.5-.5zM5 8.5h2.2v7H5z', 'ink'),
  ),
  truck: mirrored(
    'orange',
    'lorry van bus wagon train cart trolley',
    body('M1.5 5h13v4H19l3.5 4.5V18h-21z'),
    patch('M16 10.7h2.3l2.3 3H16z', 'ink'),
    line('M14.5 9v8'),
    WHEELS,
  ),
  tank: turned(
    'darkgreen',
    '',
    body(box(2.5, 4, 17, 16, 2), 'dark'),
    body(box(3.5, 7.5, 15, 9)),
    rod('M11 12h11', 2.2, 'light'),
    body(oval(10.5, 12, 3.5), 'light'),
  ),
  cannon: turned(
    'gray',
    'turret gun shooter launcher catapult',
    body(oval(10.5, 12, 8), 'dark'),
    body(box(8, 8.7, 14.5, 6.6, 1.5)),
    line('M19 9.5v5'),
  ),
  rocket: turned(
    'lightgray',
    'spaceship plane jet lander',
    body('M2.5 4L12 8v8l-9.5 4 2.5-8z', 'dark'),
    body('M5 8.5Q16 4.5 23 12 16 19.5 5 15.5z'),
    body(oval(14.5, 12, 2), 'white'),
  ),
  saucer: mirrored(
    'lightgreen',
    'ufo helicopter drone',
    body(oval(12, 10.5, 5.5), 'white'),
    body(oval(12, 14.5, 10.5, 4)),
    patch(oval(6.5, 14.5, 1) + oval(12, 15.5, 1) + oval(17.5, 14.5, 1), 'ink'),
  ),
  boat: mirrored(
    'brown',
    'ship submarine ferry',
    body('M11 2.5L19 13h-8zM9 6v7H4.5z', 'white'),
    body('M1.5 15h21L18 21H5z'),
  ),
};
