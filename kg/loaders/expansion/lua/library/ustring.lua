-- `mw.ustring`: the `string` library for code points. Wherever bytes give the same answer, it leaves the work to that.

local arguments = require('arguments')
local cache = require('tables').cache
local limits = require('limits')
local parse = require('pattern_syntax')
local strings = require('strings')

local byte, find, match, sub, max, min = string.byte, string.find, string.match, string.sub, math.max, math.min
local as_text, as_integer = arguments.text, arguments.integer

-- Unicode's general categories for each class.
local CATEGORIES = { a = '^L', c = '^Cc', d = '^Nd', l = '^Ll', p = '^P', s = '^Z', u = '^Lu' }

local function ask(service, text, ...)
  limits.spend(#text / 16)
  return limits.ask(service, text, ...)
end

local function is_ascii(text)
  return match(text, '^[^\128-\255]*()') > #text
end

-- Scripts ask about one text many times in a row.
local latest, latest_length = '', 0

-- How many code points a text has, or nil if it is not UTF-8.
local function length_of(text)
  if text ~= latest then latest, latest_length = text, is_ascii(text) and #text or ask('length', text) end
  return latest_length
end

local function checked(name, position, text)
  if type(text) ~= 'string' then text = as_text(name, position, text) end
  return text, length_of(text) or error("bad argument #" .. position .. " to '" .. name .. "' (string is not UTF-8)", 3)
end

local category = cache(function(code) return limits.ask('category', code) end)

local code_points = {}

function code_points.read(text, at)
  local first = byte(text, at)
  if not first or first < 0x80 then return first, at + 1 end
  local second, third, fourth = byte(text, at + 1, at + 3)
  if first < 0xE0 then return (first - 0xC0) * 0x40 + second - 0x80, at + 2 end
  if first < 0xF0 then return (first - 0xE0) * 0x1000 + (second - 0x80) * 0x40 + third - 0x80, at + 3 end
  return (first - 0xF0) * 0x40000 + (second - 0x80) * 0x1000 + (third - 0x80) * 0x40 + fourth - 0x80, at + 4
end

function code_points.back(text, at)
  repeat
    at = at - 1
    local code = byte(text, at)
  until code < 0x80 or code >= 0xC0
  return at
end

function code_points.position(text, at)
  return length_of(text) == #text and at or ask('length', sub(text, 1, at - 1)) + 1
end

function code_points.in_class(name, code)
  if code < 0x80 and name ~= 'p' then return find(string.char(code), '%' .. name) ~= nil end
  -- The fullwidth forms of ASCII.
  if name == 'x' then return code > 0xFF00 and code < 0xFF5F and code_points.in_class(name, code - 0xFEE0) end
  if name == 'w' then return code_points.in_class('a', code) or code_points.in_class('d', code) end
  if name == 's' and (code == 0x85 or code == 0x180E) then return true end
  return name ~= 'z' and find(category[code], CATEGORIES[name]) ~= nil
end

function code_points.is_bytewise(set)
  return not set.negated and not set.classes[1] and is_ascii(set.text)
end

local counted = require('pattern_matching')(code_points)

-- Whether an item means the same to bytes: in a text of ASCII, and in any text.
local function agrees_with_bytes(item)
  if item.kind == 'balance' then
    local agrees = is_ascii(item.open.text .. item.close.text)
    return agrees, agrees
  end
  if not item.text then return true, true end
  if item.kind == 'set' and not item.quantifier and find(item.text, '^[\128-\255]') then return true, true end
  -- Unicode counts signs such as $ and + as symbols, and not as punctuation.
  if find(table.concat(item.classes), '[pP]') then return false, false end
  if is_ascii(item.text) then return true, code_points.is_bytewise(item) end
  return sub(item.text, 1, 1) == '[' and not find(item.text, '[^%%]%-[^%]]'), false
end

local agreements = cache(function(source)
  local pattern = parse(checked('pattern', 2, source), code_points.read)
  local in_ascii, in_any, is_never_empty = not find(source, '%z'), not find(source, '()', 1, true), false
  for _, item in ipairs(pattern.items) do
    local ascii, any = agrees_with_bytes(item)
    in_ascii, in_any = in_ascii and ascii, in_any and any
    is_never_empty = is_never_empty or (item.kind == 'set' and (item.quantifier or '+') == '+')
  end
  -- An empty match could fall between the bytes of a character.
  return { in_ascii = in_ascii, in_any = in_ascii and in_any and (is_never_empty or pattern.is_anchored) }
end)

-- The library that can match this pattern in this text.
local function library_for(text, length, pattern)
  local agreement = agreements[pattern]
  return (agreement.in_any or (agreement.in_ascii and length == #text)) and strings or counted
end

-- The byte at which a search starts.
local function start_of(name, text, length, at)
  if at == nil then return 1 end
  at = as_integer(name, 3, at)
  at = min(max(at < 0 and length + at + 1 or at, 1), length + 1)
  return length == #text and at or ask('offset', text, at)
end

local function found_at(text, first, last, ...)
  if not first then return nil end
  return code_points.position(text, first), code_points.position(text, last + 1) - 1, ...
end

local ustring = {
  byte = byte, format = string.format, rep = strings.rep, maxPatternLength = 10000, maxStringLength = 2 ^ 21,
}

function ustring.find(subject, pattern, at, is_plain)
  local text, length = checked('find', 1, subject)
  pattern, at = as_text('find', 2, pattern), start_of('find', text, length, at)
  if is_plain then
    pattern = checked('find', 2, pattern)
  elseif library_for(text, length, pattern) == counted then
    return counted.find(text, pattern, at)
  end
  if length == #text then return strings.find(text, pattern, at, is_plain) end
  return found_at(text, strings.find(text, pattern, at, is_plain))
end

function ustring.match(subject, pattern, at)
  local text, length = checked('match', 1, subject)
  pattern = as_text('match', 2, pattern)
  return library_for(text, length, pattern).match(text, pattern, start_of('match', text, length, at))
end

function ustring.gmatch(subject, pattern)
  local text, length = checked('gmatch', 1, subject)
  pattern = as_text('gmatch', 2, pattern)
  if sub(pattern, 1, 1) == '^' then pattern = '%' .. pattern end
  return library_for(text, length, pattern).gmatch(text, pattern)
end

function ustring.gsub(subject, pattern, replacement, most)
  local text, length = checked('gsub', 1, subject)
  pattern = as_text('gsub', 2, pattern)
  if type(replacement) ~= 'table' and type(replacement) ~= 'function' then
    replacement = as_text('gsub', 3, replacement)
  end
  return library_for(text, length, pattern).gsub(text, pattern, replacement, as_integer('gsub', 4, most, #text + 1))
end

function ustring.len(text)
  return length_of(as_text('len', 1, text))
end

function ustring.isutf8(text)
  return length_of(as_text('isutf8', 1, text)) ~= nil
end

function ustring.sub(subject, first, last)
  local text, length = checked('sub', 1, subject)
  first, last = as_integer('sub', 2, first, 1), as_integer('sub', 3, last, -1)
  first, last = first < 0 and length + first + 1 or first, last < 0 and length + last + 1 or last
  if last < first then return '' end
  -- Unlike `string.sub`, Scribunto moves both ends into the text.
  first, last = max(first, 1), max(last, 1)
  return length == #text and sub(text, first, last) or ask('slice', text, first - 1, last)
end

function ustring.gcodepoint(text, first, last)
  local part, at = ustring.sub(text, first, last), 1
  return function()
    local code
    code, at = code_points.read(part, at)
    return code
  end
end

function ustring.codepoint(text, first, last)
  local codes = {}
  for code in ustring.gcodepoint(text, first or 1, last or first or 1) do codes[#codes + 1] = code end
  return unpack(codes)
end

function ustring.char(...)
  local codes = { ... }
  for index = 1, select('#', ...) do
    codes[index] = as_integer('char', index, codes[index])
    if codes[index] < 0 or codes[index] > 0x10FFFF then
      error('bad argument #' .. index .. " to 'char' (value out of range)", 2)
    end
  end
  return limits.ask('characters', unpack(codes))
end

function ustring.byteoffset(subject, count, at)
  local text, length = checked('byteoffset', 1, subject)
  count, at = as_integer('byteoffset', 2, count, 1), as_integer('byteoffset', 3, at, 1)
  if at < 0 then at = #text + at + 1 end
  if at < 1 or at > #text then return nil end
  local start = code_points.back(text, at + 1)
  local position = code_points.position(text, start) + count - ((count > 0 and start == at) and 1 or 0)
  if position < 1 or position > length then return nil end
  return ask('offset', text, position)
end

for _, case in ipairs { 'lower', 'upper' } do
  ustring[case] = function(subject)
    local text = as_text(case, 1, subject)
    return is_ascii(text) and string[case](text) or ask(case, text)
  end
end

for _, form in ipairs { 'NFC', 'NFD', 'NFKC', 'NFKD' } do
  ustring['to' .. form] = function(subject)
    local text = as_text('to' .. form, 1, subject)
    local length = length_of(text)
    return length and (length == #text and text or ask('normalize', text, form))
  end
end

return ustring
