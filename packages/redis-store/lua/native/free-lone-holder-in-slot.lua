-- Frees a lone holder where there is no state key. Its ticket stays for a while with an expiry of
-- 0, to keep its fence. In a Cluster nearly every release is such a script, and the general path
-- would double what each costs Redis.
-- luacheck: read globals LINGER call decodeTicket encodeTicket format ids kinds max now stateKey
local loneHolder = not stateKey and kinds == 'f' and redis.pcall('HGET', KEYS[1], ids[1])
if type(loneHolder) == 'string' then
  local ticket = decodeTicket(ids[1], loneHolder)
  local wasLive = ticket.expiry > now
  ticket.expiry = 0
  if wasLive and redis.pcall('HSET', KEYS[1], ids[1], encodeTicket(ticket)) == 0 then
    call('PEXPIREAT', KEYS[1], format('%d', max(now + LINGER, ticket.fence / 1000 + 1)))
    return ''
  end
end
