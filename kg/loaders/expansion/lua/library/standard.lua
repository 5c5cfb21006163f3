-- The base functions, `table` and `math` as scripts get them: bounded, and the same in every process.

local arguments = require('arguments')
local limits = require('limits')

local getmetatable, ipairs, next, rawget, select, tostring, type, unpack =
  getmetatable, ipairs, next, rawget, select, tostring, type, unpack
local concat, insert, remove, sort = table.concat, table.insert, table.remove, table.sort
local real_metatable, spend, typed, as_integer = debug.getmetatable, limits.spend, arguments.typed, arguments.integer

local MOST_UNPACKED = 8000

local base = {
  _VERSION = _VERSION, assert = assert, error = error, next = next, pcall = limits.pcall, rawequal = rawequal,
  rawget = rawget, rawset = rawset, select = select, setmetatable = setmetatable, tonumber = tonumber, type = type,
}

-- That of strings is shared by all calls.
function base.getmetatable(value)
  if type(value) == 'table' then return getmetatable(value) end
  return nil
end

function base.pairs(items)
  if type(items) ~= 'table' then typed('pairs', 1, items, 'table') end
  local metatable = real_metatable(items)
  local own = metatable and rawget(metatable, '__pairs')
  if own then return own(items) end
  return next, items, nil
end

function base.ipairs(items)
  if type(items) ~= 'table' then typed('ipairs', 1, items, 'table') end
  local metatable = real_metatable(items)
  local own = metatable and rawget(metatable, '__ipairs')
  if own then return own(items) end
  return ipairs(items)
end

-- Without addresses, which differ from run to run.
function base.tostring(value)
  local kind = type(value)
  if kind == 'function' then return kind end
  if kind == 'table' then
    local metatable = real_metatable(value)
    if not metatable or rawget(metatable, '__tostring') == nil then return kind end
  end
  return tostring(value)
end

function base.unpack(items, first, last)
  typed('unpack', 1, items, 'table')
  first, last = as_integer('unpack', 2, first, 1), as_integer('unpack', 3, last, #items)
  if last - first >= MOST_UNPACKED then error('too many results to unpack', 2) end
  if first > last then return end
  spend(last - first)
  return unpack(items, first, last)
end

-- The handler runs after the stack is unwound. Lua's own would run it inside the hook that counts steps.
function base.xpcall(action, handler)
  local function handled(ok, ...)
    if ok then return ok, ... end
    return false, (select(2, limits.pcall(handler, (...))))
  end
  return handled(limits.pcall(action))
end

local lists = { getn = table.getn, maxn = table.maxn }

function lists.concat(items, separator, first, last)
  local text = concat(items, separator, first, last)
  spend(#text / 8 + #items)
  return text
end

-- Shifting costs what the length says, and a few scattered keys can make that a billion.
function lists.insert(items, ...)
  if type(items) ~= 'table' then typed('insert', 1, items, 'table') end
  if select('#', ...) ~= 2 then return insert(items, ...) end
  local at, item = ...
  at = as_integer('insert', 2, at)
  spend(math.max(#items - at, 0))
  return insert(items, at, item)
end

function lists.remove(items, at)
  typed('remove', 1, items, 'table')
  at = as_integer('remove', 2, at, #items)
  if at > 0 and at < #items then spend(#items - at) end
  return remove(items, at)
end

-- Each comparison passes through Lua, so that it is counted.
function lists.sort(items, is_before)
  if is_before == nil then return sort(items, function(a, b) return a < b end) end
  typed('sort', 2, is_before, 'function')
  return sort(items, function(a, b) return (is_before(a, b)) end)
end

local mathematics = {}
for name, value in pairs(math) do mathematics[name] = value end
mathematics.random, mathematics.randomseed = require('random').random, require('random').seed

return { base = base, table = lists, math = mathematics }
