-- `mw.title`.

local arguments = require('arguments')
local ask = require('limits').ask
local language = require('language')
local uri = require('uri')

local as_text = arguments.text

local library = {}

local namespaces = {}
for _, namespace in ipairs(ask('site').namespaces) do namespaces[namespace.id] = namespace end

-- What can be asked of a title besides its parts: `methods`, and `properties`, which are computed on demand.
local methods, properties = {}, {}

local metatable = { __metatable = false }

local function new_title(namespace, text, fragment, interwiki)
  if not namespace then return nil end
  local name = namespaces[namespace] and namespaces[namespace].name or ''
  return setmetatable({
    namespace = namespace, text = text, fragment = fragment, interwiki = interwiki, nsText = (name:gsub(' ', '_')),
  }, metatable)
end

local function ask_about(service, title)
  if title.interwiki ~= '' then return nil end
  return ask(service, arguments.integer(service, 1, title.namespace), as_text(service, 1, title.text))
end

local function namespace_id(name, position, namespace)
  local id = tonumber(namespace) or ask('namespace_named', as_text(name, position, namespace))
  if not namespaces[id] then
    error(string.format("bad argument #%d to '%s' (unrecognized namespace '%s')", position, name, namespace), 3)
  end
  return id
end

function library.new(text, namespace)
  -- A number is a page's id, which is not at hand.
  if type(text) == 'number' then return nil end
  arguments.typed('title.new', 1, text, 'string')
  return new_title(ask('parse_title', text, namespace and namespace_id('title.new', 2, namespace) or 0))
end

function library.makeTitle(namespace, text, fragment, interwiki)
  local name = namespaces[namespace_id('makeTitle', 1, namespace or false)].name
  local prefix = ((interwiki or '') ~= '' and interwiki .. ':' or '') .. (name ~= '' and name .. ':' or '')
  local suffix = (fragment or '') ~= '' and '#' .. fragment or ''
  return library.new(prefix .. arguments.typed('makeTitle', 2, text, 'string') .. suffix)
end

-- Its text is left out until it is read. A call that reads only the namespace can be kept for other pages.
function library.getCurrentTitle()
  return new_title(ask('current_namespace'), nil, '', '')
end

function library.compare(a, b)
  for _, part in ipairs { 'interwiki', 'namespace', 'text' } do
    if a[part] ~= b[part] then return a[part] < b[part] and -1 or 1 end
  end
  return 0
end

function library.equals(a, b)
  return library.compare(a, b) == 0
end

function metatable.__index(title, key)
  if properties[key] then return properties[key](title) end
  return methods[key]
end

function metatable.__tostring(title) return title.prefixedText end
function metatable.__lt(a, b) return library.compare(a, b) < 0 end
metatable.__eq = library.equals

local function subject_of(namespace)
  return namespace > 0 and namespace - namespace % 2 or namespace
end

local function in_namespace(title, namespace)
  return namespaces[namespace] and new_title(namespace, title.text, '', '')
end

-- What a pattern finds in the text, if the namespace has subpages.
local function subpage_part(title, pattern)
  local namespace = namespaces[title.namespace]
  return namespace and namespace.has_subpages and title.text:match(pattern) or title.text
end

function properties.text(title)
  title.text = ask('current_title')
  return title.text
end

function properties.prefixedText(title)
  local prefix = title.nsText ~= '' and title.nsText:gsub('_', ' ') .. ':' or ''
  return (title.interwiki ~= '' and title.interwiki .. ':' or '') .. prefix .. title.text
end

function properties.fullText(title)
  return title.prefixedText .. (title.fragment ~= '' and '#' .. title.fragment or '')
end

function properties.rootText(title) return subpage_part(title, '^([^/]*)/') end
function properties.baseText(title) return subpage_part(title, '^(.*)/') end
function properties.subpageText(title) return subpage_part(title, '^.*/(.*)') end
function properties.isSubpage(title) return title.baseText ~= title.text end
function properties.rootPageTitle(title) return library.makeTitle(title.namespace, title.rootText) end
function properties.basePageTitle(title) return library.makeTitle(title.namespace, title.baseText) end
function properties.subjectPageTitle(title) return in_namespace(title, subject_of(title.namespace)) end
function properties.subjectNsText(title) return title.subjectPageTitle.nsText end
function properties.canTalk(title) return title.namespace >= 0 end
function properties.isTalkPage(title) return subject_of(title.namespace) ~= title.namespace end
function properties.isContentPage(title) return title.namespace == 0 end
function properties.isSpecialPage(title) return title.namespace == -1 end
function properties.isExternal(title) return title.interwiki ~= '' end
function properties.isLocal(title) return title.interwiki == '' end
function properties.exists(title) return ask_about('exists', title) or false end
function properties.id(title) return title.exists and 1 or 0 end
function properties.redirectTarget(title) return new_title(ask_about('redirect_target', title)) or false end
function properties.isRedirect(title) return title.redirectTarget ~= false end
function properties.protectionLevels() return {} end
function properties.cascadingProtection() return { restrictions = {}, sources = {} } end
function properties.pageLang() return language.getContentLanguage() end
function properties.categories() return {} end

function properties.talkPageTitle(title)
  return title.canTalk and in_namespace(title, subject_of(title.namespace) + 1) or nil
end

function properties.talkNsText(title)
  return title.talkPageTitle and title.talkPageTitle.nsText
end

function properties.contentModel(title)
  if title.namespace ~= 828 or title.text:find('/doc$') then return 'wikitext' end
  return title.text:find('%.json$') and 'json' or 'Scribunto'
end

function properties.file(title)
  if title.namespace == 6 or title.namespace == -2 then return { exists = title.exists } end
end

function properties.fileExists(title)
  return title.file and title.exists
end

function methods:getContent()
  return ask_about('source', self)
end

properties.content = methods.getContent

function methods:inNamespace(namespace)
  return self.namespace == namespace_id('inNamespace', 1, namespace)
end

function methods:inNamespaces(...)
  for _, namespace in ipairs { ... } do
    if self:inNamespace(namespace) then return true end
  end
  return false
end

function methods:hasSubjectNamespace(namespace)
  return subject_of(self.namespace) == subject_of(namespace_id('hasSubjectNamespace', 1, namespace))
end

function methods:isSubpageOf(other)
  local prefix = other.text .. '/'
  return self.interwiki == other.interwiki and self.namespace == other.namespace and self.text:sub(1, #prefix) == prefix
end

function methods:subPageTitle(text)
  return library.makeTitle(self.namespace, self.text .. '/' .. text)
end

function methods:partialUrl()
  return uri.encode(self.text, 'WIKI')
end

local function address(parser_function, title, query)
  query = type(query) == 'table' and uri.buildQueryString(query) or as_text(parser_function, 1, query or '')
  return ask('parser_function', parser_function, as_text(parser_function, 0, title.fullText), query)
end

function methods:localUrl(query) return address('localurl', self, query) end
function methods:canonicalUrl(query) return address('canonicalurl', self, query) end

function methods:fullUrl(query, protocol)
  local schemes = { http = 'http:', https = 'https:', canonical = 'https:' }
  return (self:canonicalUrl(query):gsub('^https:', schemes[protocol] or ''))
end

return library
