-- The store's calls on a line. Each is safe to run twice. An entry or a renewal answers in JSON:
--
--   ["held", serial, fence]
--   ["waiting", blocker, serial, ms until it should ask again, 0 if no notice can reach it]
--   ["busy", blocker, ms left if the blocker is the hold-off]
--   ["again"], if the line must be settled further first
--   GONE
-- luacheck: read globals GONE LEFT REMOVED UNTOUCHED blockedUntil call channel decodeTicket drop
-- luacheck: read globals encodeTicket get hasSubscriber heldOff hold holdOffLeft isOver link max
-- luacheck: read globals format min nextFence notify now passMemoryLimit save settle sweep
-- luacheck: read globals crowdedUntil
-- luacheck: globals lastFence lines

-- As in core's contract.
local MAX_WAITING_LEASE = 10000

local function findLive(line, id)
  local ticket = get(line, id)
  if ticket and ticket.expiry <= now then drop(line, ticket) else return ticket end
end

local function create(id, terms, weight, limit)
  return { id = id, expiry = now, since = now, weight = weight, limit = limit, listening = 0,
    channel = channel, owner = terms.owner, serial = nextFence(), fence = 0 }
end

local function prolong(line, ticket, lease)
  if ticket.fence == 0 then lease = min(lease, MAX_WAITING_LEASE) end
  ticket.expiry = max(ticket.expiry, now + lease)
  line.expiry = max(line.expiry, ticket.expiry)
  line.changed[ticket.id] = true
end

local function blocker(line)
  if line.holdingOff then return '"hold-off"' end
  return cjson.encode(line.next ~= line.front and get(line, line.next).owner or '')
end

local function standing(line, ticket)
  if ticket.fence > 0 then return format('["held",%d,%d]', ticket.serial, ticket.fence) end
  local recheckAt, heard = line.recheckAt, hasSubscriber(channel)
  -- The ticket just ahead may have a shorter lease than those that block the front.
  local ahead = ticket.id ~= line.front and get(line, ticket.prev).expiry
  if ahead and ahead > now then recheckAt = min(recheckAt, ahead) end
  ticket.listening = heard and 1 or 0
  return format('["waiting",%s,%d,%d,%s]', blocker(line), ticket.serial, recheckAt - now,
    heard == false and '0' or '1')
end

local function enter(key, id, terms)
  local line = load(key)
  if not line then return '["busy","foreign"]' end
  sweep(line)
  local ticket, isHeldOff = findLive(line, id), holdOffLeft(terms)
  if ticket and ticket.fence > 0 and isHeldOff then
    -- It entered before the hold-off was recorded, and its caller was never told.
    drop(line, ticket)
    ticket = nil
  end
  settle(line)
  if ticket then
    prolong(line, ticket, terms.lease)
    return standing(line, ticket)
  end
  -- In the line, a ticket with a longer hold-off would make those behind it wait as well.
  if isHeldOff and terms.longerHoldOff > 0 then return heldOff(terms) end
  local blocked = line.front ~= '' and line.recheckAt or blockedUntil(line, terms)
  if blocked and not terms.queue then
    if line.unsettled then return '["again"]' end
    return line.holdingOff and heldOff(terms) or '["busy",' .. blocker(line) .. ']'
  end
  ticket = create(id, terms, terms.weight, terms.limit)
  link(line, ticket, '')
  if not blocked then ticket.fence = ticket.serial end
  prolong(line, ticket, terms.lease)
  if not blocked then hold(line, ticket, ticket.serial)
  elseif line.front == '' then line.front, line.recheckAt = id, blocked end
  return standing(line, ticket)
end

local function replace(line, old, new, fence)
  link(line, new, old.id)
  drop(line, old)
  hold(line, new, fence)
end

local function renew(key, id, terms)
  lastFence = max(lastFence, terms.minFence or 0)
  local line = load(key)
  if not line then return GONE end
  passMemoryLimit(key)
  local ticket = findLive(line, id)
  local former = not ticket and terms.from and findLive(line, terms.from)
  settle(line)
  -- The server that this one replaced may have let someone else adopt it.
  if terms.from and (former or ticket) and holdOffLeft(terms) then return heldOff(terms) end
  if former and former.fence > 0 then
    ticket = create(id, terms, former.weight, former.limit)
    ticket.expiry = former.expiry
    replace(line, former, ticket, ticket.serial)
  end
  if not ticket then return GONE end
  if ticket.fence > 0 then ticket.fence = max(ticket.fence, terms.minFence or 0) end
  prolong(line, ticket, terms.lease)
  -- It may have been admitted before the hold-off was recorded. It keeps its turn, but must wait.
  local left = terms.waiting and ticket.fence > 0 and holdOffLeft(terms)
  if left then return format('["waiting","hold-off",%d,%d,1]', ticket.serial, left) end
  return standing(line, ticket)
end

-- Records a finished run whose ticket has expired, unless someone else has the name.
local function restoreFinishedRun(line, id, restore)
  if line.front ~= '' or crowdedUntil(line, { weight = 1, limit = 1 }) then return GONE end
  local ticket = create(id .. '~', { owner = cjson.encode(restore.owner) }, 1, 1)
  link(line, ticket, '')
  ticket.fence = ticket.serial
  prolong(line, ticket, restore.duration)
  hold(line, ticket, ticket.serial)
  return LEFT
end

local function leave(key, id, terms)
  local line = load(key)
  if not line then return GONE end
  passMemoryLimit(key)
  local ticket = findLive(line, id)
  local keepUntil = ticket and ticket.fence > 0 and terms.keepFor and ticket.since + terms.keepFor
  if keepUntil and keepUntil > now then
    -- Under another id, a renewal that is still on its way cannot stretch it.
    local kept, earlier = decodeTicket(id .. '~', encodeTicket(ticket)), get(line, id .. '~')
    if earlier then drop(line, earlier) end
    kept.expiry, line.expiry = keepUntil, max(line.expiry, keepUntil)
    replace(line, ticket, kept, ticket.fence)
  elseif ticket then
    drop(line, ticket)
  end
  settle(line)
  if not ticket and terms.restore then return restoreFinishedRun(line, id, terms.restore) end
  if ticket and terms.notify then
    line.news[#line.news + 1] = { id = id, channel = ticket.channel, serial = 0, fence = 0 }
  end
  return ticket and LEFT or GONE
end

-- Removes a line that has no TTL, once all its tickets have expired.
local function tidy(key)
  if lines[key] or call('PTTL', key) ~= -1 then return UNTOUCHED end
  local line = load(key)
  if not line or not isOver(line.expiry) then return UNTOUCHED end
  call('DEL', key)
  lines[key] = nil
  return REMOVED
end

-- Nobody hears of an admission that could not be written. True if there is more to settle.
local function commit(key)
  local line = lines[key]
  if not line then return false end
  save(line)
  for _, ticket in ipairs(line.news) do notify(ticket) end
  return line.unsettled
end
