-- Whether a ticket may hold beside holders of this total weight and this lowest limit.
local function fits(ticket, weight, limit)
  return weight + ticket.weight <= ticket.limit and weight + ticket.weight <= limit
end
