// Cuts text into lower-case words, numbers and marks, with contractions written out.

// A decimal, a percentage, a score such as 2-1, a word, or a mark. None backtracks far.
const WORD =
  /\d{0,3}\.\d+%?|\d{1,3} ?%|(?<![\w-])\d(?:-| to )\d(?![\w-])|[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(?:'\p{L}+)?|\n|[^\s\p{M}\p{C}]/gu;
const IS_ASCII = /^[ -_a-~]*$/;
const APOSTROPHES = /[‘’ʼ`´]/g;
const IS_WORD = /^[\p{L}\p{N}]/u;

const ENDINGS = new Map([
  ['s', "'s"],
  ['m', 'am'],
  ['re', 'are'],
  ['ll', 'will'],
  ['d', 'would'],
  ['ve', 'have'],
]);

const SHORT_FORMS = `dont=do not,doesnt=does not,didnt=did not,isnt=is not,arent=are not,
  wasnt=was not,werent=were not,aint=is not,cant=can not,cannot=can not,couldnt=could not,
  wont=will not,wouldnt=would not,shouldnt=should not,mustnt=must not,havent=have not,
  hasnt=has not,dnt=do not,im=i am,ive=i have,id=i would,ill=i will,imma=i will,youre=you are,
  hes=he is,shes=she is,theyre=they are,its=it is,thats=that is,theres=there is,whos=who is,
  whats=what is,whys=why is,whyd=why did,why'd=why did,lets=let us,let's=let us,u=you,ya=you,
  r=are,y=why,n=and,w=with,gonna=going to,wanna=want to,gotta=got to,lemme=let me,
  gimme=give me,dunno=do not know,idk=i do not know,idt=i do not think,abt=about,bout=about,
  wat=what,wut=what,wht=what,teh=the,da=the,dis=this,wdyt=what do you think,y'all=yall,
  whom=who,thru=through,any1=anyone,rez=res,suss=sus`;

let shortForms: Map<string, readonly string[]> | undefined;

function readShortForms() {
  const pairs = SHORT_FORMS.split(',').map((entry) => entry.trim().split('='));
  return new Map(pairs.map(([short, long]) => [short, long.split(' ')]));
}

export const isWord = (word: string) => IS_WORD.test(word);

export function splitWords(text: string): string[] {
  shortForms ??= readShortForms();
  const plain = IS_ASCII.test(text) ? text : text.replace(APOSTROPHES, "'").normalize('NFKC');
  const lower = plain.toLowerCase();
  const words: string[] = [];
  WORD.lastIndex = 0;
  for (let match = WORD.exec(lower), end = -1; match; match = WORD.exec(lower)) {
    const [word] = match;
    const isAttached = match.index === end;
    end = WORD.lastIndex;
    // A hyphen inside a name or a compound is as good as a space.
    if (word === '_' || (word === '-' && isAttached && isWord(lower.charAt(end)))) continue;
    const apostrophe = word.indexOf("'");
    const joined = apostrophe < 0 ? word : word.replace("'", '');
    const ending = apostrophe > 0 ? ENDINGS.get(word.slice(apostrophe + 1)) : undefined;
    const long = shortForms.get(ending ? word : joined);
    if (long) words.push(...long);
    else if (ending) {
      const stem = word.slice(0, apostrophe);
      words.push(...(shortForms.get(stem) ?? [stem]), ending);
    } else if (joined) words.push(joined);
  }
  return words;
}

/** Whether one letter added, dropped or changed, or two swapped, make the one word the other. */
export function isTypoOf(typed: string, meant: string): boolean {
  if (Math.abs(typed.length - meant.length) > 1 || typed[0] !== meant[0]) return false;
  let at = 1;
  while (at < typed.length && typed[at] === meant[at]) at++;
  const agreeAfter = (inTyped: number, inMeant: number) =>
    typed.slice(at + inTyped) === meant.slice(at + inMeant);
  const areSwapped = typed[at] === meant[at + 1] && typed[at + 1] === meant[at];
  return (
    agreeAfter(1, 1) || agreeAfter(1, 0) || agreeAfter(0, 1) || (areSwapped && agreeAfter(2, 2))
  );
}
