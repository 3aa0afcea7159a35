// What the built-in rule sets are called and what they are about, for a player who meets one for the first time.
// Those that need two boards are left out.

import { capitalised } from "../words";

export const GROUPS: Record<string, Record<string, [title: string, about: string]>> = {
  "Best known": {
    chess: [
      "Orthodox",
      "Standard chess, also on the cylinder or the sphere. Shuffle the start for Chess960, or Fischer Random.",
    ],
    crazyhouse: [
      "Crazyhouse",
      "The pieces that you capture join your side, and may be dropped on the board.",
    ],
    atomic: [
      "Atomic",
      "A capture explodes both pieces and every neighbour but pawns. Explode the enemy king to win.",
    ],
    antichess: ["Antichess", "You must capture if you can, and win by having no pieces or no move."],
    "three-check": ["Three-check", "The third check wins."],
    "king-of-the-hill": ["King of the Hill", "A king that reaches one of the four centre squares wins."],
    horde: ["Horde", "White has 36 pawns and no king, and loses with the last of them."],
    "racing-kings": ["Racing Kings", "No move may give check. The first king on the eighth rank wins."],
    duck: ["Duck", "After each move you put down the duck, which blocks. There is no check: take the king."],
    "fog-of-war": [
      "Fog of War",
      "You see only where your pieces could go. There is no check: take the king.",
    ],
  },
  Shogi: {
    shogi: [
      "Shogi",
      "Japanese chess (将棋). Captured pieces join your side, and most pieces may promote on the far three ranks.",
    ],
    minishogi: ["Minishogi", "Shogi on five squares by five."],
    mini: ["Mini", "This is another name for minishogi."],
    checkshogi: ["Check Shogi", "Shogi in which the first check wins."],
    dobutsu: ["Dobutsu", "Animal shogi for children, on three squares by four."],
    euroshogi: ["EuroShogi", "Shogi on eight squares by eight, with compulsory promotion."],
    gorogoro: ["Goro Goro", "Shogi on five squares by six."],
    judkins: ["Judkins", "Shogi on six squares by six."],
    kyotoshogi: ["Kyoto Shogi", "A piece turns over with every move."],
    micro: ["Micro Shogi", "A piece turns over with every capture."],
    okisakishogi: ["Okisaki", "Shogi on ten squares by ten, with a queen and the knights of chess."],
    shoshogi: ["Sho Shogi", "Shogi before drops, with an elephant that promotes to a second king."],
    torishogi: ["Tori Shogi", "Bird shogi, on seven squares by seven."],
    yarishogi: ["Yari Shogi", "Spear shogi, in which most pieces charge forwards."],
  },
  "Xiangqi and janggi": {
    xiangqi: [
      "Xiangqi",
      "Chinese chess (象棋). The pieces stand on the points, and a cannon captures by hopping.",
    ],
    minixiangqi: ["Minixiangqi", "Chinese chess on seven squares by seven."],
    manchu: ["Manchu", "Xiangqi in which Red has one piece that moves as a chariot, a horse and a cannon."],
    janggi: [
      "Janggi",
      "Korean chess (장기) as tournaments play it. You may pass, and material decides what would be a draw.",
    ],
    janggicasual: ["Janggi, casual", "Korean chess with draws, in which the kings may face each other."],
    janggimodern: ["Janggi, modern", "Korean chess as it is played online. Moving a piece to and fro loses."],
    janggitraditional: ["Janggi, traditional", "Korean chess with draws."],
  },
  Hexagons: {
    glinski: ["Gliński", "Hexagonal chess with three bishops. A stalemate scores three quarters."],
    mccooey: ["McCooey", "Hexagonal chess in which pawns capture as a bishop steps."],
  },
  "Larger boards": {
    capablanca: [
      "Capablanca",
      "Ten files, with an archbishop (bishop and knight) and a chancellor (rook and knight).",
    ],
    caparandom: ["Capablanca Random", "Capablanca chess, made for shuffled starts."],
    centaur: ["Centaur", "Ten files, with two pieces that move as a king or a knight."],
    chancellor: ["Chancellor", "Nine squares by nine, with a chancellor, which moves as rook and knight."],
    embassy: ["Embassy", "Capablanca's pieces, with the king and queen in the middle."],
    gothic: ["Gothic", "Capablanca's pieces, in a start that guards every pawn."],
    grand: [
      "Grand",
      "Ten squares by ten, with Capablanca's pieces. A pawn promotes only to a piece that was lost.",
    ],
    gustav3: ["Gustav III", "Amazons start on four extra corner squares."],
    janus: ["Janus", "Ten files, with two archbishops, which move as bishop and knight."],
    modern: ["Modern", "Nine squares by nine, with an archbishop, which moves as bishop and knight."],
    omicron: ["Omicron", "Twelve files, with champions, and wizards on four extra corner squares."],
    opulent: ["Opulent", "Grand chess with wizards, lions and stronger knights."],
    shako: ["Shako", "Ten squares by ten, with cannons and elephants."],
    tencubed: ["TenCubed", "Ten squares by ten, with Capablanca's pieces, champions and wizards."],
    troitzky: ["Troitzky", "Walls make the board round."],
    wolf: ["Wolf", "Ten ranks, with a chancellor, an archbishop, a nightrider and a second kind of pawn."],
  },
  "New pieces": {
    almost: ["Almost Chess", "The queens are chancellors, which move as rook and knight."],
    amazon: ["Amazon", "The queen also moves as a knight."],
    berolina: ["Berolina", "Pawns move diagonally, and capture straight ahead."],
    chigorin: ["Chigorin", "A chancellor and four knights against a queen and four bishops."],
    fairy: ["Fairy", "It starts as ordinary chess does, and its rules also know a silver and a fers."],
    georgian: ["Georgian", "The queen also moves as a knight, and there is no castling or en passant."],
    grasshopper: [
      "Grasshopper",
      "A rank of grasshoppers, which land just behind the piece that they hop over.",
    ],
    hoppelpoppel: ["Hoppel-Poppel", "Knights capture as bishops, and bishops as knights."],
    knightmate: ["Knightmate", "The king moves as a knight, and the knights as kings."],
    legan: ["Legan", "The armies start in opposite corners, and pawns head for the far one."],
    newzealand: ["New Zealand", "Knights capture as rooks, and rooks as knights."],
    nightrider: ["Nightrider", "A knight may go on leaping in the same direction."],
    paradigm: ["Paradigm", "The bishop also moves as the horse of Chinese chess."],
    perfect: ["Perfect", "A chancellor, an archbishop and an amazon join the usual pieces."],
    seirawan: [
      "Seirawan",
      "Also called S-Chess. A hawk and an elephant wait in hand. Each may enter behind a piece that makes its first move.",
    ],
    sortofalmost: ["Sort of Almost Chess", "White's queen is a chancellor, which moves as rook and knight."],
    spartan: ["Spartan", "Black has an army of its own, with two kings."],
  },
  "Pieces in hand": {
    capahouse: ["Capahouse", "Capablanca chess with the drops of crazyhouse."],
    chessgi: [
      "Chessgi",
      "Crazyhouse in which promotion lasts, and pawns may be dropped on their first rank.",
    ],
    dragon: ["Dragon", "An archbishop waits in hand, to be dropped on the first rank."],
    loop: ["Loop", "Crazyhouse in which a promoted piece stays promoted when taken."],
    placement: ["Placement", "The players begin by dropping the pieces of their back ranks."],
    pocketknight: ["Pocket Knight", "Each player has a knight in hand, to drop in place of a move."],
    shouse: ["S-House", "Seirawan chess with the drops of crazyhouse."],
  },
  "Other ways to win": {
    armageddon: ["Armageddon", "Black wins a game that would be drawn."],
    atomar: ["Atomar", "Atomic chess with no check, in which kings survive explosions."],
    codrus: ["Codrus", "You must capture if you can, and win by losing your king."],
    coregal: ["Coregal", "Queens can be checked and mated, like kings."],
    extinction: ["Extinction", "Whoever loses the last piece of any kind has lost. There is no check."],
    "5check": ["Five-check", "The fifth check wins."],
    giveaway: ["Giveaway", "Antichess with castling."],
    kinglet: ["Kinglet", "Whoever loses the last pawn has lost."],
    losers: [
      "Losers",
      "You must capture if you can, and win by being mated, stalemated or left with a bare king.",
    ],
    misere: ["Misère", "Being mated wins."],
    nocheckatomic: ["No-check Atomic", "Atomic chess with no check: only an explosion wins."],
    suicide: ["Suicide", "Antichess in which the smaller army wins a stalemate."],
    threekings: ["Three Kings", "Each side has three kings, and loses with the first that is taken."],
  },
  "Other ways to move": {
    ambiguous: [
      "Ambiguous",
      "You point at a square, and your opponent chooses the piece that goes there. Take the king to win.",
    ],
    marseillais: [
      "Marseillais",
      "Each turn has two moves, but White's first has one. A check ends the turn.",
    ],
    nocastle: ["No castling", "Ordinary chess, without castling."],
    pawnback: ["Pawnback", "Pawns may also step back."],
    pawnsideways: ["Pawn Sideways", "Pawns may also step sideways."],
    petrified: ["Petrified", "Pawns may step sideways, and any other piece that captures turns into a wall."],
    progressive: [
      "Progressive",
      "The first turn has one move, the next two, and so on. A check ends the turn.",
    ],
    raazuvaa: ["Raazuvaa", "There is no castling, and no pawn steps twice."],
    "three-symbol": [
      "Three-symbol",
      "A move is legal only if three symbols of descriptive notation name it alone.",
    ],
    torpedo: ["Torpedo", "Pawns may step twice from any rank."],
    unambiguous: ["Unambiguous", "A piece may go to a square only if no other piece of that side can."],
  },
  "Older and regional games": {
    makruk: ["Makruk", "Thai chess, with a short-stepping queen and bishops, and counted endings."],
    "ai-wok": ["Ai-Wok", "Thai chess with one strong piece in place of the queen."],
    asean: ["ASEAN Chess", "The international form of Thai chess."],
    cambodian: ["Cambodian", "Thai chess with a special first move for the king and the queen."],
    chaturanga: [
      "Chaturanga",
      "Ancient Indian chess: the queen steps once diagonally, and the bishop leaps twice as far.",
    ],
    courier: ["Courier", "The medieval game on twelve files. Baring the king wins too."],
    karouk: ["Kar Ouk", "Cambodian chess in which the first check wins."],
    makpong: ["Makpong", "Thai chess in which a king in check may move only to capture the checker."],
    shatar: ["Shatar", "Mongolian chess. A bare king draws, and only some checkmates win."],
    shatranj: [
      "Shatranj",
      "Medieval chess, with a weak queen and bishops. Stalemating or baring the king wins too.",
    ],
    sittuyin: ["Sittuyin", "Burmese chess. The players begin by placing their pieces."],
  },
  "Small boards and other games": {
    breakthrough: ["Breakthrough", "A race of pawns to the far rank."],
    clobber: ["Clobber", "Every move captures a neighbouring stone, and a player who cannot move loses."],
    clobber10: ["Clobber, 10 × 10", "Clobber on a large board."],
    "fox-and-hounds": ["Fox and Hounds", "The fox must reach the far rank, and four hounds try to trap it."],
    gardner: ["Gardner", "Chess on five squares by five."],
    jesonmor: ["Jeson Mor", "There are only knights, and one that survives a move on the centre wins."],
    losalamos: ["Los Alamos", "Chess on six squares by six, with no bishops."],
  },
};

const NOTES = new Map(Object.values(GROUPS).flatMap((group) => Object.entries(group)));

export function titleOf(name: string): string {
  return NOTES.get(name)?.[0] ?? capitalised(name.replaceAll("-", " "));
}

/** It is empty for a name that is not built in. */
export function aboutOf(name: string): string {
  return NOTES.get(name)?.[1] ?? "";
}
