-- Runs a batch of calls on locks in the native format.
--
-- KEYS: one for each call, then the state key, unless keys must share a slot.
-- ARGV: see batch/arguments.lua. Reply: see batch/reply.lua.
-- luacheck: read globals deferred first kinds
local KEYS_PER_CALL = 1
--#include batch/arguments.lua
--#include native/free-lone-holders.lua
--#include batch/clock.lua
--#include native/ticket.lua
--#include native/free-lone-holder-in-slot.lua
--#include batch/terms.lua
--#include native/turn-away.lua
--#include batch/read-state.lua
--#include ../src/continuity/lua/check-server.lua
--#include batch/progress.lua

for i = first, #kinds do
  --#include batch/read-call.lua
  --#include native/shortcut.lua
  --#include native/renew-lone-holder.lua
  --#include batch/defer-call.lua
end

-- A script pays for every function that it defines, on every run. So these are defined only if a
-- call needs more than a shortcut.
if deferred then
  --#include batch/helpers.lua
  --#include native/read-key.lua
  --#include native/set-expiry.lua
  --#include native/ring.lua
  --#include native/fits.lua
  --#include native/admission.lua
  --#include native/calls.lua
  --#include batch/run-deferred.lua
end

--#include batch/write-state.lua
--#include batch/reply.lua
