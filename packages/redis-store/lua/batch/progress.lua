-- What the calls of a batch build up.
-- luacheck: read globals lastFence

-- Which of the terms the call at hand has.
local termsAt = 0
-- The fence of every entry that takes the shortcut. Different names may share a fence.
local batchFence = lastFence
-- The keys that a call has used: with the number of the last deferred call, or else true.
local visited = {}
-- The terms of each call that needs more than a shortcut, by its number. Nil while there are none.
local deferred
-- For the reply, as JSON: each call's result, and the calls whose line has more tickets to drop or
-- admit than this script could.
local results, unsettled = nil, nil
-- The messages to send, by channel. Nil while there are none.
local notices
