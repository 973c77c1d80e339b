-- A single try that a lone holder is in the way of. It changes nothing and grants nothing, so it
-- needs no fence and no look at the server, and costs Redis a third of the general path. The caller
-- must know a server, so that it can check that this is still the primary.
-- luacheck: read globals allTerms channel fits ids kinds now readKey
if kinds == 'E' and not allTerms[1].queue and string.find(ARGV[4], '=', 1, true)
  and redis.pcall('HLEN', KEYS[1]) == 1 then
  --#include read-key.lua
  --#include fits.lua
  local form, holder = readKey(KEYS[1])
  if form == 'bare' and holder.expiry > now and holder.id ~= ids[1]
    and not fits(allTerms[1], holder.weight, holder.limit)
    -- A replica, whose holder may be long gone, refuses even a write that deletes nothing.
    and redis.pcall('HDEL', KEYS[1], '#' .. channel) == 0 then
    return '[0,0,[["busy",' .. cjson.encode(holder.owner) .. ']]]\n'
  end
end
