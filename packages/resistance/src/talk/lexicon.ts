// What words and set phrases mean at the table.
//
// Entries are separated by commas. In an entry, `a|b` is either word and `a?` may be left out.
// Words are as `splitWords` gives them ("don't" is `do not`), and the longest entry wins.
import { Phrases } from './phrases.ts';

/**
 * What is judged: a player's `side`, a player's `place` on the team, or the `vote` on the team.
 * `worth` is the side when it is said of a player, and the vote when it is said of the team.
 */
export type Scale = 'side' | 'place' | 'vote' | 'worth';

const GRAMMAR = {
  // Who is meant.
  me: 'i, me, myself, yours truly',
  you: 'you, yourself, ur',
  we: 'we, us, ourselves, us two|2|three|3, the two|three of us',
  he: 'he, she, him, her, that|this guy|dude|girl',
  they: 'they, them, em, those|these two|three|2|3|guys|people|players',
  leader: 'the|our? current? leader|captain|proposer',
  everyone: `everyone|everybody|anyone|anybody|someone|somebody|yall else?, you guys|all|two|lot,
    nobody else?, no one else?, people, the rest|others, all of you`,
  team: `these picks|choices,
    this|that|the|your|ur? next|current|proposed|whole|entire? team|proposal|lineup|squad|crew|group,
    this|that|the line up, this|that|your|ur pick|picks|combo|comp|selection|choice|prop,
    this|the|that mission|quest, this|that one,
    everyone|everybody on|in this|the|that team|mission,
    the|those? people|players|guys on|in this|the|that team|mission,
    this|that|the bunch|trio|pair|roster`,
  it: 'it, this, that',
  seat: '#, player, seat, p, number, num',
  at: '@',
  oneOf: `at? least? one|1 of|between|among, atleast one|1 of, either of?, any of,
    someone|somebody on|in|among|from|between, one|someone|somebody out of, among, amongst,
    between`,
  noneOf: `neither of?, none of, nobody on|in, no one on|in`,
  allBut: `everyone|everybody|all else? but|except|besides|bar for?,
    everyone|everybody other|apart than|from`,
  anyBut: 'anyone|anybody but|except|besides for?, anyone|anybody other than',
  teamWith: `a|any|every? teams|missions with|including|containing, anything with,
    a|any|every team|mission with|including|containing, a|any|every team that has|includes`,
  teamWithout: 'a|any|every team|mission without, anything|teams without',

  // What joins and divides.
  and: 'and, &, +, plus, as well as, along|together with',
  or: 'or, nor, /, and / or',
  comma: ', -, –, —, (, )',
  colon: ':, =, >, - >, = >, →',
  stop: '., !, ;, \n, 。',
  query: '?',
  but: 'but, however, although, whereas, while, except, yet',
  because: `because, cause, cuz, coz, cos, bc, since, therefore, thus, hence,
    which|that|this means, as far|much as, meaning, that is|'s why, which is why`,
  so: 'so, then',
  too: 'too, also, as well, same for|with|goes for?, ditto, likewise',
  instead: 'instead of, rather than, over, in place of, unlike',

  // What links a player to what is said of it.
  is: `is, 's, was, am, be, been, being, as, acting|acts|playing|plays|behaving like?,
    seems|seem|seemed|looks|look|looked|looking|sounds|sound|feels|smells|smell|appears|reads like?,
    turned|turns out, comes across|off, strikes me, gives|giving me? off?, remains, make, makes,
    came|comes from, come from`,
  are: 'are, were',
  do: `do, can, could, would, will, may, might, going to, have, shall`,
  does: 'does, did, has, had, keeps',
  should: `should, must, has|have|needs|need|got|ought|deserve|deserves|want to, had? better,
    would like|love to`,
  article: `a, an, the, my, our, his, their, your, another, every, some, other, one of the`,
  not: `not, never, no way|chance|shot, hardly, no longer, unlikely, impossible, refuse to, stop,
    no reason to?, do not you? dare, do not even think about, nobody should|can,
    no more missions for, no one should|can, would|can not say, no more, far from, by no means,
    anything but, zero chance, nothing, under no circumstances`,
  no: 'no, nope, nah, nay, naw, zero',
  yes: 'yes, yeah, yep, yea, yup, aye, yay',
  on: `on, in, onto, into, on board, aboard, a chance|shot|try|go|spot, along, part of`,
  off: 'off of?, out of?, away from?, home, behind, at home, on the bench, anywhere|nowhere near',
  go: 'go, goes, going, come, comes, join, stay, stays, sit, sits',

  about: 'about, of, regarding, re',
  with: 'with, for, from, by, at, besides, after, before, apart from, other than, without',
  to: 'to',
  vote: 'vote, voting, votes',
  voted: 'voted',
  swap: 'swap|replace|switch|trade|sub|substitute|change out?',

  // What keeps a sentence from being the speaker's own claim.
  think: `think, thinking, reckon, guess, guessing, bet, betting, feel like?, feeling, know, say,
    saying, swear, promise, see, find, consider, call, calling, figure, imagine, buy that,
    agree that?, am|are telling you, my gut|instinct|read says|tells me?, something tells me,
    told|tell you, rate, estimate, prefer|better|best if, expect, sense, assure you`,
  said: `says, said, thinks, knows, believes, reckons, claims, claim, claimed, claiming, told,
    tells, suspects, trusts, accuses, accused, called, calls, insists, wants, heard, according to`,
  unsure: `not really|too|so|totally|quite|entirely|100%? sure|certain|convinced, unsure,
    uncertain, not really|even? know, no idea|clue|read|opinion,
    not tell|decide|say|saying|said|mean|prove, never said, hard to say|tell, who knows,
    can not believe, wonder, wondering, hope, hopefully, wish, thought, used to, whether, than,
    or not, may|might or may|might not, on the fence, undecided, not necessarily,
    no proof|evidence, pretend, pretending, should have, too early, jk, smell a rat, just kidding,
    not care, stop saying|calling`,
  if: `if, unless, suppose, supposing, assuming, assume, in case, let us say, as long as, when,
    whenever, otherwise, provided, until, depends, hypothetically, whoever`,

  // Questions.
  why: `why, how come, explain, justify, what is|'s up? with, what was that|up with?, what made,
    what were you thinking, what is|'s|was the|your|ur reason|reasoning|logic|thinking|idea,
    reason|reasoning for|behind`,
  who: `who, which one|player|players|two|of us|you?, any ideas|idea|guesses|clue on|about? who?,
    tell me|us who, name the|your`,
  what: 'what, how, where, which',
  viewOf: `who else? thinks|feels|agrees|reckons|believes,
    thought|thoughts|opinion|opinions|read|reads|view|views on|about|of, your|ur take|stance on,
    what about, think|thinking|reckon|say|feel|feeling|make about|of, stand on, deal with,
    how sure|confident are you about|of|in, tell me|us about`,
  request: 'how about, why not, why do not we|you, can|could|would|will you|we, shall we',
  mayI: 'can|could|may i',

  // Nouns that show a number to be no seat, and a word such as "good" to be no verdict.
  round: `mission, missions, quest, quests, round, rounds, turn, attempt, game, games, m, r, score,
    day, hammer`,
  counted: `times, players, guys, more, rejections, rejects, fails, sabotages, wins, points,
    minutes, mins, seconds, cards, successes, in a row, teams, left, of us|you|them`,
  conduct: `behaviour, behavior, play, moves, move, story, pattern, record`,
  percent: 'percent, per cent, pct, %',
  even: '50 /? 50, fifty fifty, coin flip|toss, coinflip, toss up',
  likely: `sure, certain, confident, positive, convinced, likely,
    chance|chances|odds|probability of|that?, prob`,
  both: 'both of?, all of?, each of?',
  filler: `please, pls, plz, just, really, very, quite, pretty, kinda, sorta, kind|sort of, super,
    hella, def, deffo, defo, probs, prolly, maybe, perhaps, still, now, right now, rn, again, even,
    ever, always, only, way, most, more, bit, a bit|little|lot|tad, little, such, much, total,
    complete, obvious, obv, obvi, ofc, of course, for sure|real|now|certain|once, fr, af,
    as hell|fuck|heck, at all, anymore, imo, imho, tbh, ngl, btw, lol, lmao, haha, hmm, hm, um, uh,
    oh, well, hey, hi, yo, wait, ugh, wtf, bro, dude, man, mate, guys, folks, tho, though, anyway,
    here, there, let us, not going to lie, no doubt|question|cap|offence|offense, without a? doubt,
    if you ask me, if anything, if possible, if i am honest, if you can|want|like,
    to be honest|fair, to|for|by me, in my opinion|book|view|eyes, this|next time|round, next,
    today, already, so far, at this point, the hell|heck|fuck, on earth, more than likely,
    confirmed, proven, like, damn, nobody|none but|except, no one but|except, instead, rather,
    at least, around, roughly, ~, sorry, thanks, any, come on, cmon, all along,
    the whole time|game, no matter what, all game|along|day, there is|are|was|were|'s,
    there must|has to? be, the only? one|guy|person|player|ones who|that, true, the case,
    on this one, starting|beginning|inclined|tempted|willing|ready|happy|glad|planning|leaning to,
    personally, big time, big, huge, last time|round, twice, earlier, yet again,
    a? hundred percent, straight up, low key, lowkey, highkey, actual, real, in fact, after all,
    together, soon, this once, almost, nearly, somewhat, slightly, mad, damn well, freaking,
    fucking, bloody, for certain, hands down, by far, beyond doubt, through and through,
    mark my words, no joke, even more, at this stage, as usual, like always, at the table,
    in this game, this game, most def, smh, omg, lmfao, rofl, hahaha, xd, ah, eh, meh, huh, welp,
    oh my god, from now on, you know, i mean, to be frank, at the moment, atm, for good,
    either way, *, ", “, ”, one, ones`,
};

type Judgments = Partial<Record<Scale, { readonly for?: string; readonly against?: string }>>;

/** Said of a subject: "Bob is a spy", "Bob lied". */
const TRAITS: Judgments = {
  side: {
    for: `clean, innocent, inno, res, resistance, loyal, trustworthy, trusted, honest, legit, town,
      cleared, reliable, truthful, trustable, believed, rebel, rebels, blues, genuine,
      good guy|guys, with the resistance|rebels, with the good guys, on|in the? resistance,
      on our|my side, one of us, on the? good|blue|resistance side|team,
      team good|blue|res|resistance, telling the truth, in the clear,
      resistance member|members|fighter, member of the resistance, checks out,
      played|put|threw in? a? success|pass|support, has|have|earned my trust, above suspicion,
      on the level, on the up and up, had|has|have nothing to do with,
      has|have? proven|proved himself|herself|themselves|themself|myself|yourself,
      did|done nothing wrong, nothing to hide, on the right side, on the same side|team as? me?,
      ally, friendly, true blue, loyalist, voting well, vouched for, verified, pure, kosher,
      off the hook, beyond suspicion|doubt, told the truth, tells the truth, being straight,
      sincere, credible, dependable, passed it, passed the|that|every|both mission|missions,
      good vibes`,
    against: `spy, spies, spys, spying, sus, sussy, suspicious, evil, traitor, traitors, liar,
      liars, lying, lied, lies, saboteur, saboteurs, sabotaged, sabotaging, sabotage, sabbed, sabo,
      mole, shady, sketchy, sketch, fishy, dodgy, shifty, dirty, guilty, scum, scummy, impostor,
      imposter, untrustworthy, dishonest, bluffing, faking, minion, rat, snake, culprit, baddie,
      baddies, reds, suspects, bad guy|guys|news|vibes, failed, failing, fail it|that|them,
      fail the|that|this|any|a mission|quest, threw it, tanked, betrayed,
      played|put|threw|dropped|play|throw in? a|the? fail card?, double agent, up to something,
      up to no good, hiding something, full of it|shit|crap, is|'s one of them, stop|quit lying,
      working|playing for|with the spies|enemy, working|playing against us, on the other side|team,
      working|playing for the other side|team,
      not who he|she|they says|say|claims he|she|they? is|are?, to blame, at fault,
      the reason it|we failed|lost, why it|we failed|lost,
      the reason the|that|this mission|quest failed, caused the|that fail|failure,
      bad egg|apple|actor, sneaky, slimy, iffy, treacherous, disloyal, unreliable, deceiving,
      deceitful, turncoat, backstabber, plant, informant, cheater, wolves, traitorous, minions,
      impostors, imposters, moles, rats, snakes, fooling us, playing|tricking|misleading us,
      against us, on their side, on the wrong|dark side, busted, wrecked it, torpedoed, botched it,
      voting|votes like a spy, red flag|flags, reeks, fails it|missions, responsible, behind it,
      in it together, in cahoots, working together, the bad one, enemy, villain, crook, fraud,
      fake, wolf, mafia, throwing, screwed|sold us, sank, blew it, ruined, corrupt, compromised,
      tainted, infiltrator, with the spies, on the? evil|bad|red|spy side|team, team evil|red|spy,
      did it, do it, suspicions, any|your|ur|the suspects, my|prime|main|top suspect,
      my prime|main|top suspect|suspects, a suspect, is|looks|seems|feels off|suspect, the problem,
      the fail|sabotage|fails, not to be trusted|believed`,
  },
  place: {
    for: `good|great|safe|solid|best|better|strong pick|picks|choice|bet|option|team|proposal|lineup,
      be picked|included|sent|taken|chosen|added, belongs, belong,
      should|must|could be the|our team, a must, want|wants in,
      deserve|deserves|earned|gets a spot|place|chance|shot|seat, volunteer`,
    against: `bad|terrible|awful|poor|risky|worst|wrong|horrible pick|picks|choice|option|team|proposal|lineup,
      be dropped|excluded|removed|benched|avoided|kicked|replaced, be left|kept|taken out|off,
      sit this|it one? out, has|needs|got to go, too risky, a liability|risk`,
  },
};

/** Traits that have other uses: "Bob is good", but "Bob has a good point". */
const LOOSE_TRAITS: Judgments = {
  side: { for: 'blue, clear', against: 'red' },
  worth: {
    for: `good, fine, ok, okay, alright, safe, solid, cool, good|fine|ok|okay|alright|cool with me`,
    against: 'bad, unsafe',
  },
  vote: {
    for: `great, perfect, nice, awesome, excellent, ideal, strong, sensible, promising, decent,
      reasonable, acceptable, works, work, should|will pass, succeed`,
    against: `terrible, awful, horrible, trash, garbage, sucks, stinks, doomed, wrong, risky, fail,
      bad idea, crap, rubbish, dumb, stupid, dangerous, a? non starter, suicide, mistake, disaster,
      trap, no go, unacceptable`,
  },
};

/** Done by the speaker, or asked of the listener: "I trust Ann", "take Bob". */
const VERBS: Judgments = {
  side: {
    for: `trust, trusting, believe in?, vouch|vouching for?, faith|confidence|trust in,
      rely|count on, good feeling|vibes|vibe|read about|from|on, stand by, clearing,
      rule|ruling out, confident in|about, speak for, good|town|res|resistance read|vibes on|from,
      side|siding with, defend, swear by, buy, buying`,
    against: `suspect, suspecting, accuse, accusing, distrust, mistrust, doubted, doubting,
      suspected, blame, doubt, sussing, suspicious|sus|wary of|on|about,
      doubts|suspicions|worried|concerned about, suspicion is? on, money|bet is|'s? on,
      points|point|pointing to|at, failed because of, leaning towards|toward, suss out,
      suspicion|suspicions about|of, skeptical|sceptical|doubtful of|about, call out,
      look|watch out for, not sold on, finger at, convinced it is|'s, uneasy|nervous about,
      bad|spy|evil|scum read on, side eyeing, eyeing, eye|eyes is|are? on,
      have|has? got? my eye|eyes on, watching, watch out for, beware of?, am on to, am onto,
      bad|weird|spy|evil|sus feeling|vibes|vibe about|from|on|off, my guess|bet is|'s,
      something is|'s|seems|feels off|wrong|weird|up about|with, call|calling it now? :,
      fishy|shady|sketchy about, calling out, careful of|with`,
  },
  place: {
    for: `take, taking, pick, picking, send, sending, put, putting, add, include, bring, choose,
      select, propose, suggest, nominate, recommend, want, need, prefer, keep, try, run,
      go|going|stick with, would like, vote for, give me, use, make sure, invite, grab, go for,
      roll with, slot, draft, assign, proposing, suggesting, choosing, bringing, adding, including,
      nominating, trying, would love, vote to send|take,
      my|best|ideal|dream team|pick|picks|proposal is|'s|are|:,
      my|best|ideal|dream team|pick|picks|proposal would|should|will be, team should|must|could be,
      this|the team should|must|could be, the? team needs|has to? be?, team :, would go with?,
      let us do, rather have, my suggestion|recommendation|choice is|:|would be?, make it,
      it should be, risk, feel|be better|safer|happier with,
      the? next? team should|must have|include, same team plus|with, run it back? with`,
    against: `avoid, drop, exclude, remove, kick, bench, skip, ditch, cut, boot, ban, lose, dump,
      get rid of, dropping, avoiding, excluding, removing, omit, we left out|off, sideline,
      blacklist, scratch, stay away from, steer clear of, go|try|it|but without,
      feel|be better|safer|happier off? without`,
  },
  vote: {
    for: `approve|approving of?, accept, accepting, upvote, upvoting, lgtm, thumbs up, 👍, ✅,
      green light, ship|send|run it, let us do it|this, go for it, vote|voting for it|this|that,
      go ahead, has|have|gets|got my vote|support, yes|yeah|yay|aye from|for me, yes to|on|for,
      a|easy|big|strong|definite|say yes, all for, in favour|favor of?, am down, am for,
      no objection|objections|complaints, yes vote, let it|this|that team|one? go? through,
      let it|this|that team|one? pass|ride|go, sign off on?,
      go|going|roll along? with it|this|that, greenlight, give it|this a shot|go|try,
      let us try it|this, thumb up, lean|leaning yes, works for me, am on board with?`,
    against: `reject, rejecting, rej, downvote, downvoting, veto, vetoing, oppose, opposed to?,
      against, object to?, disapprove of?, decline, block, thumbs down, 👎, ❌,
      no|nope|nah|nay from|for me, no|nope to|on|for, a|hard|easy|big|strong|definite|say|hell no,
      hard pass, no vote, shoot|shut|turn|shooting|turning it|this|that? team|one? down, nuke,
      kill it|this, scrap, deny, nix, lean|leaning no, will? pass on,
      a? different|better|new|another team|proposal, not this|that team|one`,
  },
  worth: {
    for: `love, back, backing, support, supporting, endorse, pass, agree with, get|stand behind,
      nothing wrong with, see nothing wrong with,
      fine|ok|okay|good|happy|cool|comfortable|down|alright with, good about, a? fan of,
      no problem|problems|issue|issues|objection|objections|complaints with|to|about,
      can live with`,
    against: `hate, dislike, not feeling, disagree with, unhappy|uncomfortable with,
      problem|issue|issues with`,
  },
};

/** Verbs that need "on" or "off" to say anything: "leave Bob out", but "leave Bob alone". */
const LOOSE_VERBS: Judgments = {
  place: { for: 'leave, leaving, let, let us have, get, give, count, throw, keeping' },
};

/** What is no longer a proposal, but can be asked about. */
const DEEDS: Judgments = {
  place: {
    for: 'picked, chose, chosen, took, sent, added, included, proposed, selected, brought',
    against: 'dropped, excluded, removed, skipped',
  },
  vote: {
    for: 'approved, accepted, upvoted',
    against: `rejected, rejection, opposed, blocked, shot it|this|that? down,
      turned it|this|that? down, downvoted, vetoed`,
  },
};

const JUDGMENTS = {
  trait: TRAITS,
  looseTrait: LOOSE_TRAITS,
  verb: VERBS,
  looseVerb: LOOSE_VERBS,
  deed: DEEDS,
};

export type Tag = keyof typeof GRAMMAR | keyof typeof JUDGMENTS | 'players' | 'chance' | 'unknown';

export interface Sense {
  readonly tag: Tag;
  readonly scale?: Scale;
  readonly isFor?: boolean;
}

let built: Phrases<Sense> | undefined;

export function lexicon(): Phrases<Sense> {
  built ??= build();
  return built;
}

function build(): Phrases<Sense> {
  const root = new Phrases<Sense>();
  const enter = (entries: string | undefined, sense: Sense) => {
    for (const entry of entries?.split(/,\n? +/) ?? []) {
      let nodes = [root];
      for (const slot of (entry || ',').split(' ')) {
        const isOptional = slot.length > 1 && slot.endsWith('?');
        const choices = (isOptional ? slot.slice(0, -1) : slot).split('|');
        const grown = nodes.flatMap((node) => choices.map((word) => node.grow(word)));
        nodes = isOptional ? [...nodes, ...grown] : grown;
      }
      for (const node of nodes) node.value ??= sense;
    }
  };
  for (const [tag, entries] of entriesOf(GRAMMAR)) enter(entries, { tag });
  for (const [tag, judgments] of entriesOf(JUDGMENTS)) {
    for (const [scale, entries] of entriesOf(judgments)) {
      enter(entries.for, { tag, scale, isFor: true });
      enter(entries.against, { tag, scale, isFor: false });
    }
  }
  return root;
}

const entriesOf = <Key extends string, Value>(record: Partial<Record<Key, Value>>) =>
  Object.entries(record) as [Key, Value][];
