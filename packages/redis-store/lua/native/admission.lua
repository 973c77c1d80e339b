-- The admission rule of core's `Line`, as it must run inside Redis. A model-based test holds the
-- two equal. An expired ticket is dropped when it is met, so no call walks the whole line.
-- luacheck: read globals channel fits get holdUntil huge isMet max nextFence now stateKey unlink

local min = math.min

-- Drops and admissions left to this script. A line that needs more is resumed by the next.
local budget = 200
local SWEEP_INTERVAL = 5000
local subscribers = {}

-- Nil where it cannot be known: a Cluster node counts only its own subscribers.
local function hasSubscriber(target)
  if not stateKey then return nil end
  subscribers[target] = subscribers[target] or redis.pcall('PUBSUB', 'NUMSUB', target)
  local count = subscribers[target][2]
  return count and count > 0
end

local function drop(line, ticket)
  unlink(line, ticket)
  if ticket.fence > 0 then line.weight = line.weight - ticket.weight end
  if line.weight == 0 then line.limit, line.soonest = huge, huge end
end

local function hold(line, ticket, fence)
  ticket.fence, line.topFence = fence, max(line.topFence, fence)
  line.changed[ticket.id] = true
  line.weight = line.weight + ticket.weight
  line.limit = min(line.limit, ticket.limit)
  line.soonest = min(line.soonest, ticket.expiry)
end

-- Takes one step from the budget. False if there is none left.
local function spend(line)
  budget = budget - 1
  line.unsettled = budget < 0
  return not line.unsettled
end

-- Nil if the ticket fits beside the holders; otherwise when an expiry may next change that.
local function crowdedUntil(line, ticket)
  if fits(ticket, line.weight, line.limit) then return nil end
  if not fits(ticket, line.weight, huge) and now < line.soonest then return line.soonest end
  -- Walk only until the live holders met so far are enough to block it.
  local weight, limit, soonest, id = 0, huge, huge, line.next
  while id ~= line.front and fits(ticket, weight, limit) do
    local holder = get(line, id)
    id = holder.next
    if holder.expiry > now then
      weight, limit = weight + holder.weight, min(limit, holder.limit)
      soonest = min(soonest, holder.expiry)
    elseif spend(line) then drop(line, holder)
    else return now end
  end
  if id == line.front and (limit ~= line.limit or soonest ~= line.soonest) then
    line.limit, line.soonest, line.changed[''] = limit, soonest, true
  end
  if not fits(ticket, weight, limit) then return soonest end
end

local function blockedUntil(line, ticket)
  local crowded = crowdedUntil(line, ticket)
  line.holdingOff = not crowded and now < holdUntil
  return line.holdingOff and holdUntil or crowded
end

-- A waiter whose store had a subscriber and has none now: its process has most likely died.
local function isOrphan(ticket)
  return ticket.listening == 1 and ticket.channel ~= channel
    and hasSubscriber(ticket.channel) == false
end

-- Admits from the front, and notes in line.recheckAt until when the front is blocked.
local function settle(line)
  line.recheckAt, line.unsettled, line.holdingOff = now, false, false
  while line.front ~= '' do
    local ticket = get(line, line.front)
    local live = ticket.expiry > now
    local blocked = live and blockedUntil(line, ticket)
    if blocked then line.recheckAt = min(blocked, ticket.expiry) end
    if blocked or not spend(line) then return end
    if not live or isOrphan(ticket) then
      drop(line, ticket)
    elseif not isMet then
      -- A notice cannot be held back, so this waits until the caller has judged the server.
      line.unsettled = true
      return
    else
      line.front, ticket.since = ticket.next, now
      hold(line, ticket, nextFence())
      line.news[#line.news + 1] = ticket
    end
  end
end

-- Dead tickets that block nobody would pile up in a line that never empties. So each entry looks
-- at two, going round the ring.
local function sweep(line)
  if now < line.sweepAt then return end
  for _ = 1, 2 do
    line.sweep = get(line, line.sweep).next
    if line.sweep == '' then
      line.sweepAt = now + SWEEP_INTERVAL
      return
    end
    local ticket = get(line, line.sweep)
    if ticket.expiry <= now then drop(line, ticket) end
  end
end
