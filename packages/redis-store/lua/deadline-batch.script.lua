-- Runs a batch of calls on locks in the deadline format.
--
-- KEYS: the shared key and the claim of each call, then the state key, unless keys must share a
-- slot. ARGV: see batch/arguments.lua. Reply: see batch/reply.lua.
-- luacheck: read globals first kinds
local KEYS_PER_CALL = 2
--#include batch/arguments.lua
--#include batch/clock.lua
--#include batch/terms.lua
--#include batch/read-state.lua
--#include ../src/continuity/lua/check-server.lua
--#include batch/progress.lua

for i = first, #kinds do
  --#include batch/read-call.lua
  -- This format has no shortcut.
  local isDone = false
  --#include batch/defer-call.lua
end

--#include batch/helpers.lua
--#include deadline/claim.lua
--#include deadline/calls.lua
--#include batch/run-deferred.lua
--#include batch/write-state.lua
--#include batch/reply.lua
