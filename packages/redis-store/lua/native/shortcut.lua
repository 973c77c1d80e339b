-- The common case, a name that nobody else wants. `isDone` says whether it completed call `i`.
-- luacheck: read globals ENTER FREE batchFence call channel encodeTicket format holdUntil i ids key
-- luacheck: read globals keysExpire kind max now stateKey
-- luacheck: globals terms visited
local isDone = false
if kind == FREE then
  local followsDeferred = visited[key] and visited[key] ~= true
  isDone = stateKey and not followsDeferred and redis.pcall('HDEL', key, ids[i]) == 1
elseif kind == ENTER and not visited[key] and now >= holdUntil + terms.longerHoldOff
  and call('EXISTS', key) == 0 then
  -- All the entries on the same terms store the same bytes.
  if not terms.record then
    terms.expiry = format('%d', max(now + terms.lease, stateKey and 0 or batchFence / 1000))
    terms.record = encodeTicket({ expiry = now + terms.lease, since = now, weight = terms.weight,
      limit = terms.limit, listening = 0, channel = channel, owner = terms.owner,
      serial = batchFence, fence = batchFence, prev = '', next = '' })
  end
  visited[key] = true
  isDone = redis.pcall('HSET', key, ids[i], terms.record) == 1
    and (not keysExpire or call('PEXPIREAT', key, terms.expiry))
end
