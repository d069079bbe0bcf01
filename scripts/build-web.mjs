// Bundles the web client into dist/web, which the service serves at `/`.
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

await build({
  absWorkingDir: fileURLToPath(new URL('..', import.meta.url)),
  entryPoints: ['web/main.tsx', 'web/styles/main.css', 'web/index.html', 'web/icon.svg'],
  entryNames: '[name]',
  loader: { '.html': 'copy', '.svg': 'copy' },
  outdir: 'dist/web',
  bundle: true,
  format: 'esm',
  target: ['chrome111', 'firefox115', 'safari16.4'],
  minify: true,
  sourcemap: true,
  logLevel: 'warning',
});
