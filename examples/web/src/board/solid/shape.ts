// The unrolled board, wrapped round a sphere or a cylinder.

import { CylinderGeometry, SphereGeometry, Vector3, type BufferGeometry } from "three";
import type { BoardInfo } from "variant-chess";
import { POLE, type Point } from "../geometry";

export interface Shape {
  board: BoardInfo;
  /** How far its texture reaches beyond the first and last ranks, in squares. */
  margin: number;
  /** How far it may be tilted, in radians. */
  tilt: number;
  distance: number;
  geometry(): BufferGeometry;
  /** Where a point of the board lies in space, at the height `lift` above the surface. */
  place(point: Point, lift: number): Vector3;
  normal(point: Point): Vector3;
  /** The height of a piece that stands there. */
  size(point: Point): number;
}

export function longitude({ files }: BoardInfo, x: number): number {
  return (x / files) * 2 * Math.PI;
}

export function latitude({ ranks }: BoardInfo, y: number): number {
  return ((y - ranks / 2) / (ranks + 2 * POLE)) * Math.PI;
}

export function shapeOf(board: BoardInfo): Shape {
  return board.shape === "sphere" ? sphere(board) : cylinder(board);
}

function sphere(board: BoardInfo): Shape {
  const normal = ({ x, y }: Point): Vector3 =>
    new Vector3().setFromSphericalCoords(1, Math.PI / 2 - latitude(board, y), longitude(board, x));
  return {
    board,
    margin: POLE,
    tilt: Math.PI / 2,
    distance: 6.4,
    // A quarter turn puts the seam where a cylinder has it.
    geometry: () => new SphereGeometry(1, 96, 64, Math.PI / 2),
    place: (point, lift) => normal(point).multiplyScalar(1 + lift),
    normal,
    size: ({ y }) =>
      ((2.2 + 0.92 * Math.cos(latitude(board, y))) / (board.ranks + 2 * POLE)) *
      Math.min(1, 10 / board.files),
  };
}

function cylinder(board: BoardInfo): Shape {
  const [radius, height] = [0.64, 1.96];
  const normal = ({ x }: Point): Vector3 => new Vector3().setFromCylindricalCoords(1, longitude(board, x), 0);
  return {
    board,
    margin: 0,
    tilt: 0.35,
    distance: 7.3,
    geometry: () => new CylinderGeometry(radius, radius, height, 96),
    place: (point, lift) =>
      normal(point)
        .multiplyScalar(radius + lift)
        .setY((point.y / board.ranks - 0.5) * height),
    normal,
    size: () => Math.min(2 / board.ranks, 4 / board.files),
  };
}
