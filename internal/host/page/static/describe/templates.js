// Drafts to start from.
import { newDraft, readRows } from './draft.js';

const ROWS = {
  grid: `a b c d e f
    g h i j k l
    m n o p q r
    s t u v w x
    y z 1 2 3 4
    5 6 7 8 9 0
    space space delete delete submit submit`,
  qwerty: `1 2 3 4 5 6 7 8 9 0
    q w e r t y u i o p
    a s d f g h j k l -
    z x c v b n m , . @
    shift shift space space space space delete delete submit submit`,
  hangul: `ㄱ ㄴ ㄷ ㄹ ㅁ ㅂ ㅅ
    ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ
    ㄲ ㄸ ㅃ ㅆ ㅉ ㅒ ㅖ
    ㅏ ㅑ ㅓ ㅕ ㅗ ㅛ ㅜ
    ㅠ ㅡ ㅣ ㅐ ㅔ . ?
    space space space delete delete submit submit`,
  blank: 'a b c',
};

/** Returns the drafts, each with its name. */
export const templates = () => Object.entries(ROWS).map(([name, rows]) => ({ name, draft: newDraft(readRows(rows)) }));
