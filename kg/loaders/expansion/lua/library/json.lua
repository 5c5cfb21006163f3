-- Writes and reads JSON, for `mw.text`.

local arguments = require('arguments')
local base = require('standard').base
local limits = require('limits')

local json = { PRESERVE_KEYS = 1, TRY_FIXING = 2, PRETTY = 4 }

local ESCAPES = {
  ['"'] = '\\"', ['\\'] = '\\\\', ['\b'] = '\\b', ['\f'] = '\\f', ['\n'] = '\\n', ['\r'] = '\\r', ['\t'] = '\\t',
}

local function has_flag(flags, flag)
  return math.floor((flags or 0) / flag) % 2 == 1
end

local function quoted(text)
  local escaped = text:gsub('[%z\1-\31"\\]', function(character)
    return ESCAPES[character] or string.format('\\u%04x', character:byte())
  end)
  return '"' .. escaped .. '"'
end

local function number(value)
  if not (math.abs(value) < math.huge) then error('mw.text.jsonEncode: cannot encode non-finite numbers', 0) end
  for digits = 15, 17 do
    local text = string.format('%.' .. digits .. 'g', value)
    if tonumber(text) == value then return text end
  end
end

-- The keys of a table, and whether they are those of a list that starts at `first`.
local function keys_of(items, first)
  local keys, is_list = {}, true
  for key in base.pairs(items) do
    if type(key) ~= 'string' and type(key) ~= 'number' then
      error('mw.text.jsonEncode: cannot use type ' .. type(key) .. ' as a table key', 0)
    end
    keys[#keys + 1] = key
  end
  for index = first, first + #keys - 1 do is_list = is_list and items[index] ~= nil end
  if is_list then table.sort(keys, function(a, b) return a < b end) end
  return keys, is_list
end

function json.encode(value, flags)
  local first, is_pretty, open = has_flag(flags, json.PRESERVE_KEYS) and 0 or 1, has_flag(flags, json.PRETTY), {}
  local function encode(item, indent)
    local kind = type(item)
    if kind == 'string' then return quoted(item) end
    if kind == 'number' then return number(item) end
    if kind == 'boolean' then return tostring(item) end
    if kind == 'nil' then return 'null' end
    if kind ~= 'table' then error('mw.text.jsonEncode: cannot encode type ' .. kind, 0) end
    if open[item] then error('mw.text.jsonEncode: cannot use recursive tables', 0) end
    local keys, is_list = keys_of(item, first)
    if not keys[1] then return '[]' end
    local parts, inner = {}, is_pretty and indent .. '    ' or ''
    open[item] = true
    for index, key in ipairs(keys) do
      local name = is_list and '' or quoted(key .. '') .. (is_pretty and ': ' or ':')
      parts[index] = inner .. name .. encode(item[key], inner)
    end
    open[item] = nil
    local text = (is_list and '[' or '{') .. table.concat(parts, ',') .. indent .. (is_list and ']' or '}')
    limits.spend(#text / 8)
    return text
  end
  return encode(value, is_pretty and '\n' or '')
end

function json.decode(text, flags)
  text = arguments.text('jsonDecode', 1, text)
  limits.spend(#text * 10)
  return limits.ask('decode_json', text, has_flag(flags, json.PRESERVE_KEYS), has_flag(flags, json.TRY_FIXING))
end

return json
