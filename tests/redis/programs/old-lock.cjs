// The SETNX and deadline lock of Java services, step by step and with its faults.
const { setTimeout: sleep } = require('node:timers/promises');

class OldLock {
  /** `before` runs ahead of each command, so that a test can force an interleaving. */
  constructor(redis, { skew = 0, now = () => Date.now() + skew, before = () => {} } = {}) {
    this.now = now;
    this.send = async (command, ...args) => {
      await before(command);
      return redis[command](...args);
    };
  }

  async lock(name, lease = 100, retry = 50) {
    while (!(await this.tryLock(name, lease))) await sleep(retry);
  }

  async tryLock(name, lease = 100) {
    this.key = `${name}_LOCK`;
    this.value = String(this.now() + lease);
    if (await this.send('setnx', this.key, this.value).catch(() => false)) return true;
    const current = await this.send('get', this.key);
    if (current === null || parseLong(current) >= this.now()) return false;
    return (await this.send('getset', this.key, this.value)) === current;
  }

  async unLock() {
    if ((await this.send('get', this.key)) === this.value) await this.send('del', this.key);
  }
}

function parseLong(text) {
  if (!/^-?\d{1,18}$/.test(text)) throw new Error(`NumberFormatException: ${text}`);
  return Number(text);
}

module.exports = { OldLock };
