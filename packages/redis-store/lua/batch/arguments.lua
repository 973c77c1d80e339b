-- The arguments of a batch, which src/batch/wire.ts writes:
--
--   1   A letter for each call: e(nter), r(enew), l(eave), t(idy), or f(ree): a plain leave
--   2   The calls' ticket ids, as JSON
--   3   The caller's channel
--   4   The servers that the caller has met: see check-server.lua
--   5+  Terms as JSON: a ticket's lease, weight, limit and owner, and the call's options
--
-- Most calls of a batch have the same terms, and decoding them is dear. So a capital letter takes
-- the next terms, and a small one keeps the last.
-- luacheck: read globals KEYS_PER_CALL
local ENTER, RENEW, TIDY, FREE = 101, 114, 116, 102
local KEYS, kinds, ids, channel = KEYS, ARGV[1], cjson.decode(ARGV[2]), ARGV[3]
local call, max, huge, byte, format = redis.call, math.max, math.huge, string.byte, string.format

-- The first call that is still to be run.
local first = 1

-- Nil where a script's keys must share a slot, as in a Cluster. There a free lock's own key keeps
-- its last fence instead: for LINGER ms, and until the clock has passed that fence.
local stateKey = KEYS[#kinds * KEYS_PER_CALL + 1]
local LINGER = 10000
