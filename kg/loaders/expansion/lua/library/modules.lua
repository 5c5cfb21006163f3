-- Compiles each module once, and runs it in the environment of whichever call needs it.

local arguments = require('arguments')
local call = require('call')
local limits = require('limits')
local copier = require('tables').copier

local modules = {}

local BYTECODE = '\27'

local new_libraries = {
  bit32 = copier(require('bit32')),
  libraryUtil = copier(require('library_util')),
  ustring = copier(require('ustring')),
  strict = require('strict'),
}

-- By the name under which it was asked for: a function, or else why there is none.
local chunks = {}

local function compile(name)
  local title, source = limits.ask('module', name)
  if not title then return "module '" .. name .. "' not found" end
  -- Lua does not check bytecode, which can therefore read and write any memory.
  if source:sub(1, 1) == BYTECODE then return title .. ': a module must be source code' end
  local chunk, problem = loadstring(source, '=' .. title)
  if problem == 'not enough memory' then error(problem, 0) end
  if chunk and source:find('...', 1, true) and limits.ask('can_overrun_stack', string.dump(chunk)) then
    return title .. ": a function with '...' may have at most three named parameters"
  end
  return chunk or problem
end

-- Runs a module's text, and returns what it exports.
function modules.run(name)
  local chunk = chunks[name] or compile(name)
  chunks[name] = chunk
  if type(chunk) == 'string' then error(chunk, 0) end
  -- The same chunk may be in the middle of running for an outer call.
  local outer = getfenv(chunk)
  local ok, exported = limits.pcall(setfenv(chunk, call.current.environment), name)
  setfenv(chunk, outer)
  if not ok then error(exported, 0) end
  return exported
end

function modules.require(name)
  name = arguments.text('require', 1, name)
  local current = call.current
  local loaded = current.package.loaded
  if loaded[name] then return loaded[name] end
  if current.started[name] then error("loop or previous error loading module '" .. name .. "'", 2) end
  current.started[name] = true
  local ok, exported = limits.pcall(current.package.preload[name] or new_libraries[name] or modules.run, name)
  -- A missing module is no more than missing when it is asked for again.
  current.started[name] = not ok and type(chunks[name]) ~= 'string'
  if not ok then error(exported, 0) end
  if exported ~= nil then loaded[name] = exported end
  if loaded[name] == nil then loaded[name] = true end
  return loaded[name]
end

local function find_loader(name)
  name = arguments.text('require', 1, name)
  if new_libraries[name] or limits.ask('module', name) then
    return function() return (new_libraries[name] or modules.run)(name) end
  end
end

local function find_preloaded(name)
  return call.current.package.preload[name]
end

function modules.new_package()
  return { loaded = {}, preload = {}, loaders = { find_preloaded, find_loader } }
end

return modules
