export const GLOSSARY = {
  expand:
    'Sends ships to a neutral planet. Open while a garrison outnumbers one that it is not about to take.',
  attack: "Sends ships to an enemy's planet.",
  reinforce: 'Sends ships to a safe planet of its own.',
  defend: 'Sends ships to a planet of its own that fleets in flight would take.',
  snipe: 'Sends ships to land within two turns after the enemy has paid for a neutral planet.',
  wait: 'Sends no ships, though it has some.',
  'give up a planet': 'Sends away ships that a planet needed against fleets already in flight.',
  'number of orders per turn': 'In turns in which it has ships to send.',
  'number of ships per order': 'Orders on one route count separately.',
  'length of a trip in turns': 'For each order.',
  'payback time of an expansion in turns':
    "The trip, and the time that the planet's growth needs to replace its garrison. At most 100.",
  'ships left idle': 'Of its ships, those on planets that no fleet in flight calls for.',
  'ships in flight': 'Of all its ships.',
  'garrison sent': 'Of the ships on a planet that it sends from.',
  'ships sent in vain':
    'Of the ships sent to planets not its own, those that by the fleets then in flight do not take their target.',
  'ships sent backwards':
    'Of the ships sent between its safe planets, those that end up further from the enemy.',
  'number of planets': 'On the map.',
  'distance between the homes': 'In turns.',
  'growth of the neutral planets': 'In all, per turn.',
  'cost of neutral growth': 'The ships on neutral planets, over their growth.',
};
