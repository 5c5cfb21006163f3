-- `mw.language`. Numbers, dates and case are the expander's.

local arguments = require('arguments')
local ask = require('limits').ask
local base = require('standard').base
local spend = require('limits').spend

local as_text, typed = arguments.text, arguments.typed

local language, methods = {}, {}
local metatable = { __index = methods, __metatable = false }

local CONTENT_LANGUAGE = ask('site').language
local STEPS_OF_ALL_NAMES = 100000
local INTERVALS = {
  { 'millennia', 31556952000 }, { 'centuries', 3155695200 }, { 'decades', 315569520 }, { 'years', 31556952 },
  { 'weeks', 604800 }, { 'days', 86400 }, { 'hours', 3600 }, { 'minutes', 60 }, { 'seconds', 1 },
}

function language.new(code)
  return setmetatable({ code = typed('language.new', 1, code, 'string') }, metatable)
end

function language.getContentLanguage()
  return language.new(CONTENT_LANGUAGE)
end

function language.fetchLanguageName(code, in_language)
  return ask('language_name', as_text('fetchLanguageName', 1, code), as_text('fetchLanguageName', 2, in_language or ''))
end

function language.fetchLanguageNames(in_language)
  spend(STEPS_OF_ALL_NAMES)
  return ask('language_names', as_text('fetchLanguageNames', 1, in_language or ''))
end

function language.isKnownLanguageTag(code)
  return language.isValidBuiltInCode(code) and language.fetchLanguageName(code) ~= ''
end

function language.isValidBuiltInCode(code)
  return as_text('isValidBuiltInCode', 1, code):find('^[a-z0-9-][a-z0-9-]+$') ~= nil
end

function language.isValidCode(code)
  return as_text('isValidCode', 1, code):find('^[^%c:/\\&<>\'"#|%[%]{}]*$') ~= nil
end

function language.getFallbacksFor(code)
  return code == 'en' and {} or { 'en' }
end

language.isSupportedLanguage = language.isKnownLanguageTag

local function code_of(self)
  if type(self) ~= 'table' then error('mw.language: call its methods with a colon, not with a dot.', 3) end
  return as_text('language', 1, self.code)
end

methods.getCode, methods.toBcp47Code = code_of, code_of

for _, name in ipairs { 'lc', 'lcfirst', 'uc', 'ucfirst' } do
  methods[name] = function(self, text) return ask('recase', name, as_text(name, 1, text)) end
end

methods.caseFold = methods.uc

function methods:formatNum(number, options)
  local is_whole = typed('formatNum', 1, number, 'number') % 1 == 0 and math.abs(number) < 2 ^ 53
  local digits = string.format(is_whole and '%.0f' or '%.14g', number)
  return ask('format_number', code_of(self), digits, not (options and options.noCommafy))
end

function methods:parseFormattedNumber(text)
  if type(text) ~= 'string' and type(text) ~= 'number' then return nil end
  return tonumber(ask('parse_number', code_of(self), text .. ''))
end

function methods:formatDate(format, time)
  return ask('format_date', code_of(self), as_text('formatDate', 1, format), as_text('formatDate', 2, time or ''))
end

function methods:convertPlural(number, ...)
  local forms = {}
  for index, form in base.ipairs(type((...)) == 'table' and ... or { ... }) do
    forms[index] = as_text('convertPlural', index + 1, form)
  end
  return ask('plural', code_of(self), as_text('convertPlural', 1, number), base.unpack(forms))
end

methods.plural = methods.convertPlural

function methods:convertGrammar(word, case)
  return ask('parser_function', 'grammar', as_text('convertGrammar', 2, case), as_text('convertGrammar', 1, word))
end

function methods:grammar(case, word)
  return methods.convertGrammar(self, word, case)
end

function methods:gender(gender, ...)
  local forms = type((...)) == 'table' and ... or { ... }
  return forms[gender == 'male' and 1 or gender == 'female' and 2 or 3] or forms[1] or ''
end

function methods:getDurationIntervals(seconds, chosen)
  local is_chosen, counts, smallest = {}, {}, nil
  for _, name in ipairs(chosen or {}) do is_chosen[name] = true end
  for _, interval in ipairs(INTERVALS) do
    local name, length = interval[1], interval[2]
    if is_chosen[name] or not next(is_chosen) and name ~= 'weeks' then
      smallest = interval
      if seconds >= length then counts[name], seconds = math.floor(seconds / length), seconds % length end
    end
  end
  if smallest and not next(counts) then counts[smallest[1]] = math.floor(seconds / smallest[2]) end
  return counts
end

function methods:isRTL() return ask('is_right_to_left', code_of(self)) end
function methods:getDir() return self:isRTL() and 'rtl' or 'ltr' end
function methods:getDirMark(is_opposite) return self:isRTL() == not is_opposite and '\226\128\143' or '\226\128\142' end
function methods:getDirMarkEntity(is_opposite) return self:isRTL() == not is_opposite and '&rlm;' or '&lrm;' end
function methods:getFallbackLanguages() return language.getFallbacksFor(code_of(self)) end

function methods:getArrow(direction)
  local forwards, backwards = self:isRTL() and '←' or '→', self:isRTL() and '→' or '←'
  local arrows = { forwards = forwards, backwards = backwards, left = '←', right = '→', up = '↑', down = '↓' }
  return arrows[direction or 'forwards']
end

return language
