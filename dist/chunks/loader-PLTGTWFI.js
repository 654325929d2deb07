import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  deliver,
  gather,
  lookInto
} from "./chunk-32SDGDQM.js";
import "./chunk-O7ACSUJK.js";
import "./chunk-ETRSLTF6.js";
import "./chunk-KWFTJFEH.js";
import "./chunk-P3LFAEK2.js";
import "./chunk-5FTYDUIL.js";
import "./chunk-ZLU5HLUL.js";
import "./chunk-FZRFTGJR.js";
import "./chunk-DZEALG4R.js";
import "./chunk-EYIFVPTU.js";
import "./chunk-DNMGOZCY.js";
import "./chunk-M3SM2ZRI.js";
import "./chunk-2UWZTRDL.js";
import "./chunk-4K53S6VY.js";
import "./chunk-5XWL5JNG.js";
export {
  deliver,
  gather,
  lookInto
};
