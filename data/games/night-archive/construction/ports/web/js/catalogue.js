import { Block, Curtain, Door, Lamp, Stairs, Surface } from "./fixtures.js";
import { Guard } from "./guards.js";
import { Loot } from "./loot.js";
import { Camera, FuseBox, Snare, Tripwire } from "./security.js";

const TYPES = {
  wall: Block,
  bookcase: Block,
  desk: Block,
  rug: Surface,
  boards: Surface,
  door: Door,
  lamp: Lamp,
  curtain: Curtain,
  stairs: Stairs,
  watchman: Guard,
  warden: Guard,
  hound: Guard,
  camera: Camera,
  tripwire: Tripwire,
  snare: Snare,
  fuse_box: FuseBox,
  folio: Loot,
  gem: Loot,
  key: Loot,
  purse: Loot,
  tonic: Loot,
};

export const make = (entry) => new TYPES[entry.is](entry);
