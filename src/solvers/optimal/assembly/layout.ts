/** Where everything is in a search's memory. Both AssemblyScript and TypeScript read this file. */

// A piece is a byte: which one it is in the low half, and its twist or flip in the high half.
export const PIECE_MASK = 15;
export const TWIST_BIT = 4;
/** Set in the corners of one tetrad: the four that half turns move among themselves. */
export const TETRAD_BIT = 3;

// A view is a position, or its inverse: its pieces, and three bytes of search state.
export const EDGES = 0;
/** A bit for each face that may turn next. */
export const FACES = 12;
/** The pattern table's lower bound for this view. */
export const BOUND = 13;
/** `INVERSE_SIDE` or 0. */
export const SIDE = 14;
export const CORNERS = 16;
export const VIEW_BYTES = 24;
/** Added to a turn in a path when it was made on the inverse. */
export const INVERSE_SIDE = 32;

// A node is both views and the turns that led to it. It fills one cache line.
/** The view that gets the next turn. The passive view gets it as a premove. */
export const ACTIVE = 0;
export const PASSIVE = VIEW_BYTES;
/** The turns so far. Byte `n` is the one after which `n` remained. */
export const PATH = 2 * VIEW_BYTES;
export const MAX_PATH_LENGTH = 16;
export const NODE_BYTES = PATH + MAX_PATH_LENGTH;

// The pattern table has two bits an entry. A group's first four bits are its least distance.
export const GROUP_BYTES = 16;
export const GROUP_ENTRIES = 4 * GROUP_BYTES;
/** Room for the 495 places of the E slice's edges, in groups of 62. */
export const ROW_ENTRIES = 8 * GROUP_ENTRIES;
/** Eight choose four: the slots of a tetrad, or those of the M slice among the eight E leaves. */
export const EIGHT_CHOOSE_FOUR = 70;
/** One corner class and one choice of flips, with every arrangement of the slices. */
export const BLOCK_ENTRIES = EIGHT_CHOOSE_FOUR * ROW_ENTRIES;
/** The corners' twists and tetrads fall into this many classes under the cube's symmetries. */
export const CLASS_COUNT = 3393;
/** A corner class is packed above the symmetry that leads to its representative. */
export const SYMMETRY_BITS = 6;
export const SYMMETRY_MASK = (1 << SYMMETRY_BITS) - 1;

/** The greatest distance that a table holds exactly, less its floor. */
export const EXACT_EXCESS = 2;

// A speculative search is stricter over this many levels above the table's floor, and there asks
// the nearer view for this many turns to spare. `search/scalar-search.ts` has the rule.
export const SPECULATIVE_LEVELS = 4;
export const SPARE_TURNS = 2;

// The table of positions near solved has a byte for each hash.
export const NEAR_SOLVED_DEPTH = 5;
export const NEAR_SOLVED_BITS = 22;
export const HASH_FACTOR = 0x2c1b3c6d;

// Offsets of the vectors that describe one face turn.
export const EDGE_SOURCES = 0;
export const EDGE_FLIPS = 16;
export const EDGE_LABELS = 32;
export const CORNER_SOURCES = 48;
export const CORNER_TWISTS = 64;
export const CORNER_LABELS = 80;
export const TURN_BYTES = 128;
/** A symmetry has only the three edge vectors. Its labels hold the two slice bits and a flip. */
export const SYMMETRY_BYTES = 64;
export const E_SLICE_BIT = 7;
export const M_SLICE_BIT = 6;

// Addresses. All of this is written once, and shared by every search that uses the memory.
export const TURNS_AT = 0;
export const SYMMETRIES_AT = TURNS_AT + 18 * TURN_BYTES;
export const NEXT_FACES_AT = SYMMETRIES_AT + 48 * SYMMETRY_BYTES;
export const INVERSE_SYMMETRIES_AT = NEXT_FACES_AT + 64;
export const TWIST_RANKS_AT = INVERSE_SYMMETRIES_AT + 64;
export const TETRAD_RANKS_AT = TWIST_RANKS_AT + 2 * 256;
export const E_PLACES_AT = TETRAD_RANKS_AT + 256;
export const M_LOW_RANKS_AT = E_PLACES_AT + 2 * 4096;
export const M_HIGH_RANKS_AT = M_LOW_RANKS_AT + 4096;
export const CORNER_CLASSES_AT = M_HIGH_RANKS_AT + 4096;
export const NEAR_SOLVED_AT = 1 << 20;
/** During generation, the near-solved table's space holds the last BFS level's edges, by class. */
export const LIST_STARTS_AT = NEAR_SOLVED_AT;
export const LIST_AT = LIST_STARTS_AT + 4 * (CLASS_COUNT + 1);
export const LISTED_BYTES = 12;
export const TABLE_AT = 8 << 20;

// After the table, each kernel has a workspace of its own. These are offsets into it.
/** How many nodes are expanded together. */
export const NODE_BATCH_SIZE = 128;
const MAX_CHILDREN = 18 * NODE_BATCH_SIZE;
/** The number of nodes on each stack of `LEVELS`. */
export const COUNTS = 0;
/** The nodes of the batch that still have faces to try. */
export const PENDING = COUNTS + 128;
/** The faces that the passive bound leaves open, each with its node. */
export const OPEN_FACES = PENDING + 4 * NODE_BATCH_SIZE;
/** The candidate children, each a node and a turn. */
export const STEPS = OPEN_FACES + 4 * 6 * NODE_BATCH_SIZE + 64;
/** For each probe: its corner class at first, and then the index of its table entry. */
export const ENTRIES = STEPS + 4 * MAX_CHILDREN + 64;
/** For each probe: the byte of the table that holds its entry. */
export const FETCHED = ENTRIES + 4 * MAX_CHILDREN;
/** For each probe: its edges. */
export const PROBES = FETCHED + MAX_CHILDREN;
export const PROBE_BYTES = 16;
/** A stack of nodes for each number of turns left. A solved leaf is returned at the very start. */
export const LEVELS = PROBES + PROBE_BYTES * MAX_CHILDREN;
export const LEVEL_BYTES = (NODE_BATCH_SIZE + MAX_CHILDREN) * NODE_BYTES;
export const WORKSPACE_BYTES = LEVELS + (MAX_PATH_LENGTH + 1) * LEVEL_BYTES;

// The results of `advance`.
export const SEARCHING = 0;
export const EXHAUSTED = 1;
export const FOUND = 2;
