-- The server's clock, the only one that decides anything: `now` in ms, and `micros`.
local time = redis.pcall('TIME')
if time.err then
  return redis.error_reply('LOCKLINE scripts must be allowed to call TIME, but: ' .. time.err)
end
local micros = time[1] * 1000000 + time[2]
local now = math.floor(micros / 1000)
