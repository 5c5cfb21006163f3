-- `mw.loadData` and `mw.loadJsonData`: tables that are built once, and that each call sees through read-only views.

local arguments = require('arguments')
local call = require('call')
local limits = require('limits')
local modules = require('modules')

local ask, next, type = limits.ask, next, type

local data = {}

-- Refuses what is no plain data, and notes in `seen` whether there is a strip marker.
local function check(value, seen)
  if type(value) == 'function' then error("data for mw.loadData contains unsupported data type 'function'", 0) end
  if type(value) == 'string' and string.find(value, '\127', 1, true) then seen.marker = true end
  if type(value) ~= 'table' or seen[value] then return end
  seen[value] = true
  if debug.getmetatable(value) then error('data for mw.loadData contains a table with a metatable', 0) end
  for key, item in next, value do
    if type(key) == 'table' then error('data for mw.loadData contains a table as a key', 0) end
    check(key, seen)
    check(item, seen)
  end
end

-- A function that gives views. They and their metatable belong to one call, since `rawset` can change them.
local function new_viewer()
  local metatable, views, viewed = { mw_loadData = true }, {}, {}
  local function view_of(value)
    if type(value) ~= 'table' then return value end
    local view = views[value]
    if not view then
      view = setmetatable({}, metatable)
      views[value], viewed[view] = view, value
    end
    return view
  end
  local function next_pair(view, key)
    local found, value = next(viewed[view], key)
    return found, view_of(value)
  end
  local function next_item(view, index)
    local value = viewed[view][index + 1]
    if value ~= nil then return index + 1, view_of(value) end
  end
  function metatable.__index(view, key)
    local value = viewed[view][key]
    if type(value) ~= 'table' then return value end
    return views[value] or view_of(value)
  end
  function metatable.__newindex() error('table from mw.loadData is read-only', 2) end
  function metatable.__pairs(view) return next_pair, view, nil end
  function metatable.__ipairs(view) return next_item, view, 0 end
  return view_of
end

local function loader(function_name, build)
  -- By the current page's namespace too, which a script may ask for without depending on the page.
  local built = {}

  local function build_anew(name)
    local reads, steps = ask('page_reads'), limits.checkpoint()
    local value, seen = build(name), {}
    if type(value) ~= 'table' then error(name .. ' returned ' .. type(value) .. ', table expected', 0) end
    check(value, seen)
    steps = limits.checkpoint() - steps
    -- A marker stands for something only as long as the page that made it.
    local is_of_page = seen.marker or ask('page_reads') ~= reads
    return { value = value, steps = steps, page = is_of_page and ask('current_title') }
  end

  return function(name)
    name = arguments.text(function_name, 1, name)
    local current, key = call.current, function_name .. name
    if not current.data[key] then
      local place = ask('current_namespace') .. ':' .. name
      local entry = built[place]
      if entry and (not entry.page or entry.page == ask('current_title')) then
        -- A call is charged the same whether or not an earlier one did the work.
        limits.checkpoint()
        limits.spend(entry.steps)
      else
        entry = build_anew(name)
        built[place] = entry
      end
      current.view_of = current.view_of or new_viewer()
      current.data[key] = current.view_of(entry.value)
    end
    return current.data[key]
  end
end

-- `in_new_call(frame, action, ...)` runs an action in an environment of its own.
function data.module_loader(in_new_call)
  return loader('loadData', function(name) return in_new_call(ask('empty_frame', name), modules.run, name) end)
end

data.load_json = loader('loadJsonData', function(name) return ask('json_page', name) end)

return data
