-- Copies and describes any value, for `mw.clone` and `mw.dumpObject`.

local base = require('standard').base

local objects = {}

function objects.clone(value)
  local copies = {}
  local function copy(original)
    if type(original) ~= 'table' then return original end
    if copies[original] then return copies[original] end
    local result, metatable = {}, debug.getmetatable(original)
    copies[original] = result
    -- The copy of a view of data is a plain table.
    local is_view = metatable and rawget(metatable, 'mw_loadData')
    for key, item in (is_view and base.pairs or pairs)(original) do result[key] = copy(item) end
    if is_view or not metatable then return result end
    -- A protected metatable cannot be changed, so it can be shared.
    return setmetatable(result, rawget(metatable, '__metatable') ~= nil and metatable or copy(metatable))
  end
  return copy(value)
end

local function is_before(a, b)
  if type(a) ~= type(b) then return type(a) < type(b) end
  if type(a) == 'number' or type(a) == 'string' then return a < b end
  return a == false and b == true
end

function objects.dump(value)
  local names, count = {}, 0
  local function describe(object, indent)
    if type(object) == 'string' then return string.format('%q', object) end
    if type(object) ~= 'table' then return base.tostring(object) end
    if names[object] then return names[object] end
    count = count + 1
    names[object] = 'table#' .. count
    local lines, keys, listed, inner = { names[object] .. ' {' }, {}, {}, indent .. '    '
    for index, item in base.ipairs(object) do
      listed[index] = true
      lines[#lines + 1] = inner .. describe(item, inner) .. ','
    end
    for key in base.pairs(object) do
      if not listed[key] then keys[#keys + 1] = key end
    end
    table.sort(keys, is_before)
    for _, key in ipairs(keys) do
      lines[#lines + 1] = inner .. '[' .. describe(key, inner) .. '] = ' .. describe(object[key], inner) .. ','
    end
    return table.concat(lines, '\n') .. '\n' .. indent .. '}'
  end
  return describe(value, '')
end

return objects
