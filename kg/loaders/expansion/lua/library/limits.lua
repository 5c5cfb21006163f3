-- Ends a script that passes a limit, and is the only way from Lua to Python.

local answer, limit_memory, MOST_STEPS = ...

local error, pcall, type, sub, time, sethook = error, pcall, type, string.sub, os.time, debug.sethook

local limits = {}

local STEPS_PER_TICK = 1000
local STEPS_PER_QUESTION = 200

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
  if not (spent <= MOST_STEPS) then stop('The script takes too many steps.') end
end

local function answered(status, ...)
  limit_memory()
  if status == true then return ... end
  if status == false then error((...), 0) end
  stop('The script was stopped.')
end

-- Calls one of Python's services, with nothing but strings, numbers and booleans.
local function ask(service, ...)
  spend(STEPS_PER_QUESTION)
  return answered(answer(service, ...))
end

local function tick()
  if stopped then stop() end
  spend(STEPS_PER_TICK)
  local now = time()
  if now ~= second then
    second = now
    ask('check_clock')
  end
end

local function caught(ok, ...)
  if ok then return ok, ... end
  local problem = ...
  if stopped then stop() end
  -- An exception that is raised between Python's guards, as Ctrl-C can be, arrives as an object.
  if type(problem) == 'userdata' then stop(problem) end
  if problem == 'not enough memory' then stop('The script takes too much memory.') end
  if type(problem) == 'string' and sub(problem, -14) == 'stack overflow' then
    stop('The script nests too deeply.')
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

function limits.start()
  spent = 0
  limits.checkpoint()
end

limits.ask, limits.spend, limits.limit_memory = ask, spend, limit_memory

return limits
