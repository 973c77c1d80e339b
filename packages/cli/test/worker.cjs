// Says which signals it gets, and works until the file that it is given exists.
const { existsSync } = require('node:fs');
const { dirname } = require('node:path');

const file = process.argv[2];
for (const signal of ['SIGINT', 'SIGQUIT', 'SIGTERM', 'SIGUSR2', 'SIGCONT'])
  process.on(signal, () => console.log(`got ${signal}`));
setInterval(() => {
  if (existsSync(file) || !existsSync(dirname(file))) process.exit();
}, 20);
console.log(`up ${process.pid}`);
