-- Ends a script that passes a limit, and is the only way from Lua to Python.

local answer, limit_memory, MOST_STEPS = ...

local error, pcall, type, sub, time, sethook = error, pcall, type, string.sub, os.time, debug.sethook

local limits = {}

local STEPS_PER_TICK = 1000
local STEPS_PER_QUESTION = 500

local spent, second = 0, 0
-- Once this is set no error can be caught, and Python discards the interpreter.
local stopped

local function stop(reason)
  stopped = stopped or reason
  error(stopped, 0)
end

-- Counts work that the virtual machine does not see. NaN fails the comparison, as it must.
local function spend(steps)
  spent = spent + steps
  if not (spent <= MOST_STEPS) then stop('it takes too many steps') end
end

local function answered(status, ...)
  limit_memory()
  if status == false then error((...), 0) end
  if not status then stop('it was stopped') end
  return ...
end

local function watch_clock()
  if time() == second then return end
  second = time()
  answered(answer('check_clock'))
end

-- Calls one of Python's services, with nothing but strings, numbers and booleans.
local function ask(service, ...)
  spend(STEPS_PER_QUESTION)
  watch_clock()
  return answered(answer(service, ...))
end

local function tick()
  if stopped then stop() end
  spend(STEPS_PER_TICK)
  watch_clock()
end

local function caught(ok, ...)
  if ok then return ok, ... end
  local problem = ...
  if stopped then stop() end
  -- An exception that is raised between Python's guards, as Ctrl-C can be, arrives as an object.
  if type(problem) == 'userdata' then stop(problem) end
  if problem == 'not enough memory' then stop('it takes too much memory') end
  if type(problem) == 'string' and sub(problem, -14) == 'stack overflow' then
    stop('it is nested too deeply')
  end
  return ok, ...
end

-- As Lua's own, except that it catches no limit.
function limits.pcall(...)
  return caught(pcall(...))
end

-- The steps so far. It starts a new tick, so that what is counted next does not depend on what came before.
function limits.checkpoint()
  sethook(tick, '', STEPS_PER_TICK)
  return spent
end

-- As `limits.pcall`, with steps of its own, whose number it returns too.
function limits.metered(action, ...)
  local outer = spent
  spent = 0
  limits.checkpoint()
  limit_memory()
  local ok, result = caught(pcall(action, ...))
  local steps = limits.checkpoint()
  spent = outer
  return ok, result, steps
end

limits.ask, limits.spend = ask, spend

return limits
