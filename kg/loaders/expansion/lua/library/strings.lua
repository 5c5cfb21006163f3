-- Lua's `string` library, in which no function can run for long without its steps being counted.

local arguments = require('arguments')
local cache = require('tables').cache
local longest_subject = require('pattern_cost')
local parse = require('pattern_syntax')
local spend = require('limits').spend

local type, byte, char, find, gmatch, gsub, match, rep, sub =
  type, string.byte, string.char, string.find, string.gmatch, string.gsub, string.match, string.rep, string.sub
local as_text, as_integer = arguments.text, arguments.integer

local LONGEST_STUDIED = 10000
local REPLACEMENTS = { string = true, table = true, ['function'] = true }

local bytes = {
  read = function(text, at) return byte(text, at), at + 1 end,
  back = function(_, at) return at - 1 end,
  position = function(_, at) return at end,
  in_class = function(name, code) return find(char(code), '%' .. name) ~= nil end,
  is_bytewise = function() return true end,
}
local counted = require('pattern_matching')(bytes)

-- To Lua 5.1 a zero byte ends a pattern.
local function before_zero(pattern)
  return match(pattern, '^%Z*')
end

local longest = cache(function(pattern)
  if #pattern > LONGEST_STUDIED then return -1 end
  return longest_subject(parse(before_zero(pattern), bytes.read), #pattern)
end)

local function start_of(name, text, at)
  at = as_integer(name, 3, at, 1)
  return math.min(math.max(at < 0 and #text + at + 1 or at, 1), #text + 1)
end

local strings = {
  byte = byte, char = char, format = string.format, len = string.len, lower = string.lower,
  reverse = string.reverse, sub = sub, upper = string.upper,
}

function strings.find(text, pattern, at, is_plain)
  if type(text) ~= 'string' then text = as_text('find', 1, text) end
  if type(pattern) ~= 'string' then pattern = as_text('find', 2, pattern) end
  if not is_plain and #text <= longest[pattern] then return find(text, pattern, at) end
  if is_plain or not find(before_zero(pattern), '[%^$*+?.(%[%%-]') then
    spend(#text * #pattern / 4096)
    return find(text, pattern, at, true)
  end
  return counted.find(text, before_zero(pattern), start_of('find', text, at))
end

function strings.match(text, pattern, at)
  if type(text) ~= 'string' then text = as_text('match', 1, text) end
  if type(pattern) ~= 'string' then pattern = as_text('match', 2, pattern) end
  if #text <= longest[pattern] then return match(text, pattern, at) end
  return counted.match(text, before_zero(pattern), start_of('match', text, at))
end

function strings.gmatch(text, pattern)
  text, pattern = as_text('gmatch', 1, text), as_text('gmatch', 2, pattern)
  if sub(pattern, 1, 1) == '^' then pattern = '%' .. pattern end
  if #text <= longest[pattern] then return gmatch(text, pattern) end
  return counted.gmatch(text, before_zero(pattern))
end

function strings.gsub(text, pattern, replacement, most)
  if type(text) ~= 'string' then text = as_text('gsub', 1, text) end
  if type(pattern) ~= 'string' then pattern = as_text('gsub', 2, pattern) end
  if not REPLACEMENTS[type(replacement)] then replacement = as_text('gsub', 3, replacement) end
  -- A long replacement is read for each match, even if it yields nothing.
  local is_short = type(replacement) ~= 'string' or #replacement * #text < 1e7
  if is_short and #text <= longest[pattern] then return gsub(text, pattern, replacement, most) end
  return counted.gsub(text, before_zero(pattern), replacement, as_integer('gsub', 4, most, math.huge))
end

function strings.rep(text, count)
  text, count = as_text('rep', 1, text), as_integer('rep', 2, count)
  if text == '' or count <= 0 then return '' end
  spend(count * #text / 2)
  return rep(text, count)
end

return strings
