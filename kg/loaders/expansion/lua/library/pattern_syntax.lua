-- Parses a Lua pattern into items, for an alphabet of bytes or of code points.
--
-- An item has a `kind`. One of kind 'set' stands for a character: `text` is the set in pattern syntax, `ranges`,
-- `classes` and `negated` are its parts, and `quantifier` is what follows it, if anything.

local char, find, sub = string.char, string.find, string.sub

local MOST_CAPTURES = 32
local CLASS = '^[acdlpsuwxzACDLPSUWXZ]$'
local QUANTIFIERS = { ['*'] = '*', ['+'] = '+', ['-'] = '-', ['?'] = '?' }

local function fault(message)
  return { kind = 'fault', message = message }
end

local function literal(pattern, at, read)
  local code, after = read(pattern, at)
  local text = sub(pattern, at, after - 1)
  if code < 128 and find(text, '%p') then text = '%' .. text end
  return { kind = 'set', text = text, ranges = { code, code }, classes = {} }, after
end

-- Where the set that opens at `at` closes. Its first member may be a bracket.
local function closing_bracket(pattern, at)
  at = at + (sub(pattern, at + 1, at + 1) == '^' and 2 or 1)
  repeat
    if at > #pattern then return nil end
    at = at + (sub(pattern, at, at) == '%' and 2 or 1)
  until sub(pattern, at, at) == ']'
  return at
end

local function bracketed(pattern, open, read)
  local close = closing_bracket(pattern, open)
  if not close then return fault("malformed pattern (missing ']')") end
  local ranges, classes, negated = {}, {}, sub(pattern, open + 1, open + 1) == '^'
  local at = open + (negated and 2 or 1)
  while at < close do
    local is_escaped = sub(pattern, at, at) == '%'
    local low, after = read(pattern, is_escaped and at + 1 or at)
    if is_escaped and low < 128 and find(char(low), CLASS) then
      classes[#classes + 1] = char(low)
    else
      local high = low
      if not is_escaped and sub(pattern, after, after) == '-' and after + 1 < close then
        high, after = read(pattern, after + 1)
      end
      ranges[#ranges + 1] = low
      ranges[#ranges + 1] = high
    end
    at = after
  end
  local text = sub(pattern, open, close)
  return { kind = 'set', text = text, ranges = ranges, classes = classes, negated = negated }, close + 1
end

local function set(pattern, at, read)
  local first, second = sub(pattern, at, at), sub(pattern, at + 1, at + 1)
  if first == '[' then return bracketed(pattern, at, read) end
  if first == '.' then return { kind = 'set', text = '.', ranges = {}, classes = {}, negated = true }, at + 1 end
  if first ~= '%' then return literal(pattern, at, read) end
  if second == '' then return fault("malformed pattern (ends with '%')") end
  if find(second, CLASS) then
    return { kind = 'set', text = '%' .. second, ranges = {}, classes = { second } }, at + 2
  end
  return literal(pattern, at + 1, read)
end

local function balance(pattern, at, read)
  if at > #pattern then return fault('unbalanced pattern') end
  local open, middle = literal(pattern, at, read)
  if middle > #pattern then return fault('unbalanced pattern') end
  local close, after = literal(pattern, middle, read)
  return { kind = 'balance', open = open, close = close }, after
end

local function frontier(pattern, at, read)
  if sub(pattern, at, at) ~= '[' then return fault("missing '[' after '%f' in pattern") end
  local item, after = bracketed(pattern, at, read)
  if after then item.kind = 'frontier' end
  return item, after
end

-- `captures` says of each capture so far whether it is 'open', 'closed' or a 'position'.
local function next_item(pattern, at, read, captures)
  local first, two = sub(pattern, at, at), sub(pattern, at, at + 1)
  if first == '(' then
    if #captures == MOST_CAPTURES then return fault('too many captures') end
    captures[#captures + 1] = two == '()' and 'position' or 'open'
    return { kind = 'open', capture = #captures }, at + (two == '()' and 2 or 1)
  elseif first == ')' then
    for capture = #captures, 1, -1 do
      if captures[capture] == 'open' then
        captures[capture] = 'closed'
        return { kind = 'close', capture = capture }, at + 1
      end
    end
    return fault('invalid pattern capture')
  elseif two == '$' then
    return { kind = 'end' }, at + 1
  elseif two == '%b' then
    return balance(pattern, at + 2, read)
  elseif two == '%f' then
    return frontier(pattern, at + 2, read)
  elseif find(two, '^%%%d') then
    local capture = tonumber(sub(two, 2))
    if (captures[capture] or 'open') == 'open' then return fault('invalid capture index') end
    return { kind = 'reference', capture = capture }, at + 2
  end
  local item, after = set(pattern, at, read)
  item.quantifier = after and QUANTIFIERS[sub(pattern, after, after)]
  return item, item.quantifier and after + 1 or after
end

-- `read(text, at)` gives a character's code, and where the next one starts.
-- A mistake becomes the last item, since Lua reports it only if a match gets that far.
return function(pattern, read)
  local items, captures, is_anchored = {}, {}, sub(pattern, 1, 1) == '^'
  local at = is_anchored and 2 or 1
  while at and at <= #pattern do
    items[#items + 1], at = next_item(pattern, at, read, captures)
  end
  return { items = items, captures = captures, is_anchored = is_anchored }
end
