-- How a ticket is stored. Its id is not in the value, but in the name of the field.
local TAG, TICKET = 'LL1', '<c3ddddBssddss'

local function encodeTicket(t)
  return struct.pack(TICKET, TAG, t.expiry, t.since, t.weight, t.limit, t.listening, t.channel,
    t.owner, t.serial, t.fence, t.prev, t.next)
end

local function decodeTicket(id, stored)
  local _, expiry, since, weight, limit, listening, replyTo, owner, serial, fence, prev, next =
    struct.unpack(TICKET, stored)
  return { id = id, expiry = expiry, since = since, weight = weight, limit = limit,
    listening = listening, channel = replyTo, owner = owner, serial = serial, fence = fence,
    prev = prev, next = next }
end
