-- Runs one `#invoke` in an environment of its own.
--
-- Every table that a script can reach is made for its call, or is protected. In these files `string.find` is Lua's own
-- function and `text:find` is the guarded one, which any pattern that might backtrack must use.

local arguments = require('arguments')
local call = require('call')
local copier = require('tables').copier
local data = require('data')
local limits = require('limits')
local modules = require('modules')
local new_frame = require('frame')
local objects = require('objects')
local standard = require('standard')
local strings = require('strings')

local tostring = standard.base.tostring

local new_globals, new_mw
local new_string, new_table, new_math, new_os =
  copier(strings), copier(standard.table), copier(standard.math), copier(require('clock'))

local function nothing() end

-- Most calls use few of these, so each is made when it is first asked for.
local new_parts = { site = require('site') }
for _, name in ipairs { 'hash', 'html', 'language', 'message', 'text', 'title', 'uri', 'ustring' } do
  new_parts[name] = copier(require(name))
end

function new_parts.ext()
  local function expr(text) return limits.ask('parser_function', '#expr', arguments.text('expr', 1, text)) end
  -- Tabular data is on Commons, and so is missing.
  return { ParserFunctions = { expr = expr }, data = { get = function() return false end } }
end

local function add_part(mw, name)
  if not new_parts[name] then return nil end
  rawset(mw, name, new_parts[name]())
  return rawget(mw, name)
end

local function new_environment(package)
  local globals = new_globals()
  globals._G, globals.package, globals.mw = globals, package, setmetatable(new_mw(), { __index = add_part })
  globals.string, globals.table, globals.math, globals.os = new_string(), new_table(), new_math(), new_os()
  globals.debug = { traceback = function(message) return message or '' end }
  return globals
end

local function in_new_call(frame_number, action, ...)
  local outer, package = call.current, modules.new_package()
  call.current = { environment = new_environment(package), package = package, started = {}, data = {}, frames = {} }
  call.current.frame = new_frame(frame_number)
  local ok, result = limits.pcall(action, ...)
  call.current = outer
  if not ok then error(result, 0) end
  return result
end

local function joined(...)
  local texts = {}
  for index, value in ipairs { ... } do texts[index] = tostring(value) end
  return table.concat(texts)
end

local function run_function(module, name)
  local exported = modules.run(module)
  if type(exported) ~= 'table' then error(module .. ' returned ' .. type(exported) .. ', not a table', 0) end
  local action = exported[name]
  if type(action) ~= 'function' then error(module .. ' has no function "' .. name .. '"', 0) end
  return joined(action(call.current.frame))
end

-- The libraries are listed too, so that the copy has room for them.
local globals = {
  require = modules.require, _G = true, debug = true, math = true, mw = true, os = true, package = true,
  string = true, table = true,
}
for name, value in pairs(standard.base) do globals[name] = value end
new_globals = copier(globals)

new_mw = copier {
  addWarning = nothing,
  allToString = function(...)
    local texts = {}
    for index = 1, select('#', ...) do texts[index] = tostring((select(index, ...))) end
    return table.concat(texts, '\t')
  end,
  clone = objects.clone,
  dumpObject = objects.dump,
  getContentLanguage = require('language').getContentLanguage,
  getCurrentFrame = function() return call.current.frame end,
  getLanguage = require('language').new,
  incrementExpensiveFunctionCount = nothing,
  isSubsting = function() return false end,
  loadData = data.module_loader(in_new_call),
  loadJsonData = data.load_json,
  log = nothing,
  logObject = nothing,
  wikibase = false,
}

require('wikibase')
getmetatable('').__index = strings

-- Returns true and the text, or false and the script's error, and then the steps. Only a limit raises an error.
return function(module, name, frame_number)
  local ok, result, steps = limits.metered(in_new_call, frame_number, run_function, module, name)
  return ok, type(result) == 'string' and result or 'The error is a ' .. type(result) .. '.', steps
end
