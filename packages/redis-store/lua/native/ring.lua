-- Reads only the tickets that a batch touches, and writes them back in one step.
--
-- A line is one hash, because only single-key scripts work while a Cluster slot migrates. Its
-- tickets form a ring through the header: holders first, then waiters from `front` on. The header
-- is the field '#' and has the id ''; a ticket is the field '#<id>'.
--
-- A holder that has had no company is stored bare instead: as the one field '<id>'.
-- luacheck: read globals LINGER TAG call decodeTicket encodeTicket huge keptUntil max now
-- luacheck: read globals readKey setExpiry stateKey
-- luacheck: globals lastFence
local HEADER = '<c3ddddddssss'

-- The batch's calls on one key share its line, which is saved after the last.
local lines = {}

-- Returns nil for a key that is not Lockline's.
local function load(key)
  if lines[key] then return lines[key] end
  local form, stored = readKey(key)
  if form == 'foreign' then return nil end
  local line = { key = key, form = form, changed = {}, news = {}, expiry = 0, weight = 0,
    -- Lower bounds on the holders' limits and expiries, made exact by a walk.
    limit = huge, soonest = huge,
    topFence = 0, sweepAt = now, front = '', sweep = '', prev = '', next = '' }
  lines[key], line.tickets = line, { [''] = line }
  if form == 'ring' then
    local _, fence
    _, line.expiry, line.weight, line.limit, line.soonest, line.sweepAt, fence,
      line.front, line.sweep, line.prev, line.next = struct.unpack(HEADER, stored)
    lastFence = max(lastFence, fence)
  elseif form == 'bare' then
    line.bare, line.prev, line.next = stored.id, stored.id, stored.id
    line.tickets[stored.id] = stored
    line.expiry, line.soonest = stored.expiry, stored.expiry
    line.weight, line.limit = stored.weight, stored.limit
    lastFence = max(lastFence, stored.fence)
  end
  return line
end

-- The ticket with this id, or the header for the id ''.
local function get(line, id)
  local ticket = line.tickets[id]
  if ticket == nil and line.form == 'ring' then
    local stored = call('HGET', line.key, '#' .. id)
    ticket = stored and decodeTicket(id, stored)
    line.tickets[id] = ticket
  end
  return ticket
end

-- Like get, for a caller that will change it.
local function edit(line, id)
  line.changed[id] = true
  return get(line, id)
end

local function link(line, ticket, beforeId)
  local after = edit(line, beforeId)
  ticket.prev, ticket.next = after.prev, beforeId
  edit(line, after.prev).next = ticket.id
  after.prev = ticket.id
  line.tickets[ticket.id], line.changed[ticket.id] = ticket, true
end

local function unlink(line, ticket)
  edit(line, ticket.prev).next = ticket.next
  edit(line, ticket.next).prev = ticket.prev
  if line.front == ticket.id then line.front = ticket.next end
  if line.sweep == ticket.id then line.sweep = ticket.prev end
  line.tickets[ticket.id], line.changed[ticket.id] = false, true
end

-- Adds before it removes: a migrating key that is emptied cannot be written again.
local function save(line)
  if next(line.changed) == nil then return end
  local key, empty = line.key, line.next == ''
  if empty and stateKey then
    call('DEL', key)
    return
  end
  local removed, expiry = {}, line.expiry
  local written
  local lone = line.form ~= 'ring' and not empty and line.next == line.prev and get(line, line.next)
  -- The bare form has no header to keep the last fence in, so the holder must have that fence.
  if lone and line.front == '' and lone.fence >= line.topFence then
    written, expiry = { lone.id, encodeTicket(lone) }, lone.expiry
    if line.bare ~= lone.id then removed[1] = line.bare end
  else
    if empty then expiry = now + LINGER end
    if line.bare then removed[1], line.changed[line.bare] = line.bare, true end
    written = { '#', struct.pack(HEADER, TAG, expiry, line.weight, line.limit, line.soonest,
      line.sweepAt, lastFence, line.front, line.sweep, line.prev, line.next) }
    line.changed[''] = nil
    for id in pairs(line.changed) do
      local ticket, n = line.tickets[id], #written
      if ticket then written[n + 1], written[n + 2] = '#' .. id, encodeTicket(ticket)
      else removed[#removed + 1] = '#' .. id end
    end
  end
  call('HSET', key, unpack(written))
  if removed[1] then call('HDEL', key, unpack(removed)) end
  setExpiry(key, keptUntil(expiry), empty)
end
