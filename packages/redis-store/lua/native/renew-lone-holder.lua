-- Completes call `i` if it renews a lone holder, as nearly every renewal does. With nobody else in
-- the line there is nothing to settle, and this costs Redis half of the general path.
-- luacheck: read globals RENEW TAG decodeTicket encodeTicket format holdUntil i ids key
-- luacheck: read globals kind max now setExpiry stateKey terms
-- luacheck: globals isDone lastFence results visited
if kind == RENEW and stateKey and not visited[key] and now >= holdUntil + terms.longerHoldOff then
  local stored = redis.pcall('HGET', key, ids[i])
  local holder = type(stored) == 'string' and string.sub(stored, 1, 3) == TAG
    and decodeTicket(ids[i], stored)
  if holder and holder.expiry > now then
    holder.expiry = max(holder.expiry, now + terms.lease)
    holder.fence = max(holder.fence, terms.minFence or 0)
    -- Full memory refuses this write. The general path can get past that.
    isDone = redis.pcall('HSET', key, ids[i], encodeTicket(holder)) == 0
  end
  if isDone then
    --#include set-expiry.lua
    setExpiry(key, holder.expiry)
    lastFence, visited[key], results = max(lastFence, holder.fence), true, results or {}
    results[i] = format('["held",%d,%d]', holder.serial, holder.fence)
  end
end
