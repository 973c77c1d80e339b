-- Raises a copy of the Cluster's highest fence.
--
-- KEYS: the copy, which holds 'LF1' and a decimal number. ARGV: a fence.
-- Reply: the higher of the two, in decimal.
local stored = redis.call('GET', KEYS[1])
local fence = stored and string.match(stored, '^LF1(%d+)$')
if stored and not fence then
  return redis.error_reply('LOCKLINE the key ' .. KEYS[1] .. ' holds other data')
end
if tonumber(ARGV[1]) <= tonumber(fence or 0) then return fence or '0' end
-- Like the state, it lasts 400 days unused.
redis.call('SET', KEYS[1], 'LF1' .. ARGV[1], 'PX', '34560000000')
return ARGV[1]
