#!/usr/bin/env sh
// 2>/dev/null; export LOCKLINE_IGNORED_SIGNALS="$(grep -s SigIgn /proc/self/status)"
// 2>/dev/null; export LOCKLINE_EXTRA_ENV="$(grep -azv '^[A-Za-z_][A-Za-z0-9_]*=' /proc/$$/environ 2>/dev/null | base64)"
// 2>/dev/null; exec node "$0" "$@"

// sh runs the lines above, which are comments to Node. src/inherited.ts explains them.
import { main } from '../dist/index.js';

await main(process.argv);
