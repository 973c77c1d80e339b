-- What the calls of both formats use.
-- luacheck: read globals channel format max now replicas stateKey
-- luacheck: globals lastFence notices

-- Results are JSON.
local GONE, LEFT = '0', '1'
local UNTOUCHED, REMOVED = '0', '1'

local function nextFence()
  lastFence = lastFence + 1
  return lastFence
end

-- When a key may go, if its tickets end at `expiry`: see `stateKey`.
local function keptUntil(expiry)
  return stateKey and expiry or max(expiry, math.floor(lastFence / 1000) + 1)
end

-- Whether that time has come. This script's own fence is just ahead of the clock, and is let pass.
local function isOver(expiry)
  return expiry <= now and keptUntil(expiry) <= now + 2
end

-- Lets a renewal or a release through when memory is full. Redis refuses only a script's first
-- write, and never a deletion, even one like this that deletes nothing.
local pastMemoryLimit = false
local function passMemoryLimit(key)
  if not pastMemoryLimit then redis.pcall('HDEL', key, '#' .. channel) end
  pastMemoryLimit = true
end

-- Tells a ticket's store that it was admitted, or with a fence of 0 that it was removed.
local function notify(ticket)
  notices = notices or {}
  local list = notices[ticket.channel] or { replicas }
  notices[ticket.channel] = list
  local n = #list
  -- As text, because cjson keeps only 14 digits of a number.
  list[n + 1], list[n + 2], list[n + 3] =
    ticket.id, format('%d', ticket.serial), format('%d', ticket.fence)
end

--#include ../../src/continuity/lua/hold-off.lua
