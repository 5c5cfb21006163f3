-- Finds the longest subject on which Lua's own matcher, which nothing can interrupt, is sure to finish soon.
--
-- Backtracking takes up to n^d steps on n bytes. A repeated set adds one to the degree d only if several of its
-- lengths can lead somewhere: if what follows may start with a member of the set, and may still fail.

local cache = require('tables').cache
local spend = require('limits').spend

local gsub, max = string.gsub, math.max

local MOST_WORK = 1e8
-- The matcher recurses in C for each item.
local MOST_ITEMS = 200

local ALL_BYTES = ''
for code = 0, 255 do ALL_BYTES = ALL_BYTES .. string.char(code) end

local bytes_outside = cache(function(set)
  spend(#set * 100)
  return (gsub(ALL_BYTES, set, ''))
end)

return function(pattern, length)
  local items = pattern.items
  if #items > MOST_ITEMS then return -1 end
  local degree, factor = 0, length + 1
  -- What is known of the items after this one.
  local cannot_start, always_match, match_at_end = ALL_BYTES, true, true
  for index = #items, 1, -1 do
    local item = items[index]
    local kind, quantifier = item.kind, item.quantifier
    if quantifier then
      spend(#item.text * 100)
      local others, count = gsub(cannot_start, item.text, '')
      local can_take_all = match_at_end and item.text == '.' and quantifier ~= '?'
      local takes_all_at_once = can_take_all and quantifier ~= '-'
      local has_one_way = always_match or takes_all_at_once or count == 256 - #bytes_outside[item.text]
      if quantifier ~= '?' then
        degree = has_one_way and max(degree, 1) or degree + 1
      elseif not has_one_way then
        factor = factor * 2
      end
      cannot_start, always_match = others, always_match or can_take_all
    end
    if kind == 'set' and (not quantifier or quantifier == '+') then
      cannot_start, always_match, match_at_end = bytes_outside[item.text], false, false
    elseif kind == 'end' then
      always_match = false
    elseif kind == 'balance' then
      cannot_start, always_match, match_at_end = bytes_outside[item.open.text], false, false
      degree = max(degree, 1)
    elseif kind == 'frontier' or kind == 'reference' then
      cannot_start, always_match, match_at_end = '', false, false
      degree = max(degree, 1)
    end
  end
  if not pattern.is_anchored then degree = degree + 1 end
  if factor > MOST_WORK then return -1 end
  return degree == 0 and math.huge or (MOST_WORK / factor) ^ (1 / degree) - 1
end
