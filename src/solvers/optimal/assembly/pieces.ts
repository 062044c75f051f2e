/** Turns as byte shuffles: the twelve edges are one vector, and the eight corners another. */

import {
  CORNER_LABELS,
  CORNER_SOURCES,
  CORNER_TWISTS,
  CORNERS,
  EDGE_FLIPS,
  EDGE_LABELS,
  EDGE_SOURCES,
  EDGES,
  PIECE_MASK,
  TURN_BYTES,
  TURNS_AT,
  TWIST_BIT,
} from './layout';

const THREE_TWISTS = <i8>(3 << (<i8>TWIST_BIT));

export class Pieces {
  /** Writes `view` as it is after a turn. */
  @inline static turn(view: usize, turn: u32, target: usize): void {
    const vectors = Pieces.vectorsOf(turn);
    const corners = Pieces.moveCorners(Pieces.corners(view), vectors);
    v128.store(target, Pieces.moveEdges(Pieces.edges(view), vectors), EDGES);
    v128.store64_lane(target, corners, 0, CORNERS);
  }

  /** Writes `view` as it is after a turn of its inverse. That relabels pieces, and moves none. */
  @inline static premove(view: usize, turn: u32, target: usize): void {
    const vectors = Pieces.vectorsOf(turn);
    const corners = Pieces.relabelCorners(Pieces.corners(view), vectors);
    v128.store(target, Pieces.relabelEdges(Pieces.edges(view), vectors), EDGES);
    v128.store64_lane(target, corners, 0, CORNERS);
  }

  @inline static vectorsOf(turn: u32): usize {
    return TURNS_AT + turn * TURN_BYTES;
  }

  @inline static moveCorners(corners: v128, vectors: usize): v128 {
    const moved = i8x16.swizzle(corners, v128.load(vectors, CORNER_SOURCES));
    return Pieces.reduceTwists(i8x16.add(moved, v128.load(vectors, CORNER_TWISTS)));
  }

  @inline static relabelCorners(corners: v128, vectors: usize): v128 {
    const labels = i8x16.swizzle(v128.load(vectors, CORNER_LABELS), Pieces.labels(corners));
    return Pieces.reduceTwists(i8x16.add(labels, Pieces.twists(corners)));
  }

  @inline static moveEdges(edges: v128, vectors: usize): v128 {
    const moved = i8x16.swizzle(edges, v128.load(vectors, EDGE_SOURCES));
    return v128.xor(moved, v128.load(vectors, EDGE_FLIPS));
  }

  @inline static relabelEdges(edges: v128, vectors: usize): v128 {
    const labels = i8x16.swizzle(v128.load(vectors, EDGE_LABELS), Pieces.labels(edges));
    return v128.xor(labels, Pieces.twists(edges));
  }

  /** Gathers one bit of each piece. */
  @inline static bits(pieces: v128, bit: i32): u32 {
    return i8x16.bitmask(i16x8.shl(pieces, 7 - bit));
  }

  /** The same for the corners, whose vector has anything in its upper half. */
  @inline static cornerBits(corners: v128, bit: i32): u32 {
    return Pieces.bits(corners, bit) & 0xff;
  }

  @inline static edges(view: usize): v128 {
    return v128.load(view, EDGES);
  }

  @inline static corners(view: usize): v128 {
    return v128.load64_zero(view, CORNERS);
  }

  /**
   * Reduces twists modulo 3 without a branch: subtracting 3 from a smaller twist wraps round to a
   * large byte, so the unsigned minimum is the right one.
   */
  @inline private static reduceTwists(corners: v128): v128 {
    return i8x16.min_u(corners, i8x16.sub(corners, i8x16.splat(THREE_TWISTS)));
  }

  @inline static labels(pieces: v128): v128 {
    return v128.and(pieces, i8x16.splat(<i8>PIECE_MASK));
  }

  @inline static twists(pieces: v128): v128 {
    return v128.xor(pieces, Pieces.labels(pieces));
  }
}
