// The playground is too large for one file.

import { explore } from "web/parts/explorer.js";
import { playground } from "web/playground/playground.js";

explore(import.meta.url, playground);
