// Bundles Pyodide as it comes, for `build.py --debug`. Usage: node debug.js OUTPUT_FILE

import { writeFileSync } from "node:fs";
import { bundleText } from "./bundle.js";

const options = { inject: ["src/boot/python-io.js"], minify: false };
writeFileSync(process.argv[2], await bundleText("src/boot/python-debug.js", {}, options));
