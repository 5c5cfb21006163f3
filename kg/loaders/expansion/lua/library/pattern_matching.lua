-- Matches patterns in Lua itself, where each step is counted and a character may have several bytes.
--
-- It is given an alphabet, and returns `find`, `match`, `gmatch` and `gsub`, which take checked arguments.
-- An alphabet has:
--   read(text, at)        a character's code, or nil at the end, and where the next one starts
--   back(text, at)        where the character before starts
--   position(text, at)    the number by which scripts know that place
--   in_class(name, code)  whether a character is in a class such as 'a'
--   is_bytewise(set)      whether Lua's own matcher understands a set in the same way

local cache = require('tables').cache
local parse = require('pattern_syntax')
local spend = require('limits').spend

local concat, find, gsub, lower, match, sub =
  table.concat, string.find, string.gsub, string.lower, string.match, string.sub

local LONGEST_PREFIX = 8

return function(alphabet)
  local read, back, position = alphabet.read, alphabet.back, alphabet.position

  local members = cache(function(text)
    local set = parse('()' .. text, read).items[2]
    return cache(function(code)
      local is_listed = false
      for index = 1, #set.ranges, 2 do
        is_listed = is_listed or (set.ranges[index] <= code and code <= set.ranges[index + 1])
      end
      for _, name in ipairs(set.classes) do
        is_listed = is_listed or alphabet.in_class(lower(name), code) == (name == lower(name))
      end
      return is_listed == not set.negated
    end)
  end)

  local function one(set, rest)
    local has = members[set.text]
    return function(text, at)
      local code, after = read(text, at)
      if code and has[code] then return rest(text, after) end
    end
  end

  -- A function that finds where a run of a set's members ends.
  local function run_of(set)
    if set.text == '.' then return function(text) return #text + 1 end end
    if alphabet.is_bytewise(set) then
      local run = '^' .. set.text .. '*()'
      return function(text, at)
        local after = match(text, run, at)
        spend((after - at) * #run / 8)
        return after
      end
    end
    local has = members[set.text]
    return function(text, at)
      local code, after = read(text, at)
      while code and has[code] do
        at = after
        code, after = read(text, at)
      end
      return at
    end
  end

  local function longest(set, rest)
    local run = run_of(set)
    return function(text, first)
      local at = run(text, first)
      while at > first do
        local after = rest(text, at)
        if after then return after end
        at = back(text, at)
      end
      return rest(text, first)
    end
  end

  local function shortest(set, rest)
    local has = members[set.text]
    return function(text, at)
      repeat
        local after = rest(text, at)
        if after then return after end
        local code
        code, at = read(text, at)
      until not (code and has[code])
    end
  end

  -- Each makes a function that matches an item and then the `rest`, and returns where the match ends.
  local matchers = {}

  function matchers.set(set, rest)
    if set.quantifier == '*' then return longest(set, rest) end
    if set.quantifier == '+' then return one(set, longest(set, rest)) end
    if set.quantifier == '-' then return shortest(set, rest) end
    local present = one(set, rest)
    if not set.quantifier then return present end
    return function(text, at) return present(text, at) or rest(text, at) end
  end

  function matchers.open(item, rest, pattern)
    local starts, capture = pattern.starts, item.capture
    return function(text, at)
      starts[capture] = at
      return rest(text, at)
    end
  end

  function matchers.close(item, rest, pattern)
    local ends, capture = pattern.ends, item.capture
    return function(text, at)
      ends[capture] = at
      return rest(text, at)
    end
  end

  function matchers.reference(item, rest, pattern)
    return function(text, at)
      if pattern.captures[item.capture] == 'position' then return nil end
      local captured = sub(text, pattern.starts[item.capture], pattern.ends[item.capture] - 1)
      spend(#captured / 8)
      if sub(text, at, at + #captured - 1) == captured then return rest(text, at + #captured) end
    end
  end

  function matchers.balance(item, rest)
    local open, close = item.open.ranges[1], item.close.ranges[1]
    return one(item.open, function(text, at)
      local depth, code = 1, nil
      repeat
        code, at = read(text, at)
        if not code then return nil end
        depth = depth + (code == close and -1 or code == open and 1 or 0)
      until depth == 0
      return rest(text, at)
    end)
  end

  function matchers.frontier(item, rest)
    local has = members[item.text]
    return function(text, at)
      local before = at > 1 and read(text, back(text, at)) or 0
      if not has[before] and has[read(text, at) or 0] then return rest(text, at) end
    end
  end

  matchers['end'] = function()
    return function(text, at) return at > #text and at or nil end
  end

  function matchers.fault(item)
    return function() error(item.message, 0) end
  end

  -- What each match starts with, as a pattern for which Lua's own matcher can look quickly.
  local function prefix_of(items)
    local sets = {}
    for _, item in ipairs(items) do
      if item.kind ~= 'open' and item.kind ~= 'close' then
        local is_needed = item.kind == 'set' and (not item.quantifier or item.quantifier == '+')
        if not is_needed or not alphabet.is_bytewise(item) or #item.text > 64 then break end
        sets[#sets + 1] = item.text
        if item.quantifier or #sets == LONGEST_PREFIX then break end
      end
    end
    return sets[1] and concat(sets)
  end

  local compiled = cache(function(source)
    local pattern = parse(source, read)
    pattern.starts, pattern.ends = {}, {}
    pattern.prefix = not pattern.is_anchored and prefix_of(pattern.items)
    pattern.match = function(_, at) return at end
    for index = #pattern.items, 1, -1 do
      local item = pattern.items[index]
      pattern.match = matchers[item.kind](item, pattern.match, pattern)
    end
    return pattern
  end)

  -- Where the first match at or after `at` starts, and where what follows it starts.
  local function search(pattern, text, at)
    local prefix, matches = pattern.prefix, pattern.match
    while at <= #text + 1 do
      if prefix then
        local found = find(text, prefix, at)
        spend(((found or #text + 1) - at) / 2)
        if not found then return nil end
        at = found
      end
      local after = matches(text, at)
      if after then return at, after end
      if pattern.is_anchored then return nil end
      at = select(2, read(text, at))
    end
  end

  -- The captures of the latest match. Without any, they are the whole match if its place is given.
  local function captured(pattern, text, first, after, may_be_unused)
    local values = {}
    for capture, kind in ipairs(pattern.captures) do
      local start = pattern.starts[capture]
      if kind == 'position' then
        values[capture] = position(text, start)
      elseif kind == 'closed' then
        values[capture] = sub(text, start, pattern.ends[capture] - 1)
      elseif not may_be_unused then
        error('unfinished capture', 0)
      end
    end
    if first and not pattern.captures[1] then values[1] = sub(text, first, after - 1) end
    return values
  end

  local function replaced(replacement, whole, values)
    local value
    if type(replacement) == 'string' then
      spend(#replacement)
      return (gsub(replacement, '%%(.)', function(escaped)
        if not find(escaped, '%d') then return escaped end
        return escaped == '0' and whole or values[tonumber(escaped)] or error('invalid capture index', 0)
      end))
    elseif type(replacement) == 'table' then
      value = replacement[values[1]]
    else
      value = replacement(unpack(values))
    end
    if value and type(value) ~= 'string' and type(value) ~= 'number' then
      error('invalid replacement value (a ' .. type(value) .. ')', 0)
    end
    return value or whole
  end

  local library = {}

  function library.find(text, source, at)
    local pattern = compiled[source]
    local first, after = search(pattern, text, at)
    if not first then return nil end
    return position(text, first), position(text, after) - 1, unpack(captured(pattern, text))
  end

  function library.match(text, source, at)
    local pattern = compiled[source]
    local first, after = search(pattern, text, at)
    if not first then return nil end
    return unpack(captured(pattern, text, first, after))
  end

  function library.gmatch(text, source)
    local pattern, at = compiled[source], 1
    return function()
      local first, after = search(pattern, text, at)
      if not first then return end
      at = after > first and after or select(2, read(text, after))
      return unpack(captured(pattern, text, first, after))
    end
  end

  function library.gsub(text, source, replacement, most)
    local pattern, parts, count, copied, at = compiled[source], {}, 0, 1, 1
    while count < most do
      local first, after = search(pattern, text, at)
      if not first then break end
      parts[#parts + 1] = sub(text, copied, first - 1)
      local values = captured(pattern, text, first, after, type(replacement) == 'string')
      parts[#parts + 1] = replaced(replacement, sub(text, first, after - 1), values)
      count, copied = count + 1, after
      at = after > first and after or select(2, read(text, after))
      if pattern.is_anchored then break end
    end
    parts[#parts + 1] = sub(text, copied)
    return concat(parts), count
  end

  return library
end
