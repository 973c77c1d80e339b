-- Reads the state, which all the locks of one prefix share:
--
--   lastFence    The highest fence issued
--   writtenAt    When the recorded server last ran a script
--   server       The recorded server: its replication id and run id, 12 characters of each
--   serverSince  When a script first ran on it
--   holdUntil    The end of the hold-off
--   marker       Made up with the state, so a new one shows that the data was lost
-- luacheck: read globals micros now stateKey
local STATE, STATE_TAG = '<c3ddddss', 'LS1'
local lastFence, writtenAt, serverSince, holdUntil, server, marker = 0, now, now, 0, '', nil
local storedState = stateKey and redis.pcall('GET', stateKey)
if storedState then
  local failure = type(storedState) == 'table' and storedState.err
  if failure and not string.find(failure, 'WRONGTYPE') then return storedState end
  if failure or string.sub(storedState, 1, 3) ~= STATE_TAG then
    return redis.error_reply('LOCKLINE the key ' .. stateKey .. ' holds other data')
  end
  local _
  _, lastFence, writtenAt, serverSince, holdUntil, server, marker =
    struct.unpack(STATE, storedState)
  -- A clock that stepped back must not bring back a hold-off that is over.
  if now < writtenAt then
    local step = now - writtenAt
    writtenAt, serverSince, holdUntil = now, serverSince + step, holdUntil + step
  end
end
marker = marker or stateKey and string.format('%d', micros) or ''
-- Time carries the fence over lost data, and the stored one over a clock that steps back.
lastFence = math.max(micros, lastFence + 1)
