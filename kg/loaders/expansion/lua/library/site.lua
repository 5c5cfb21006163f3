-- Makes `mw.site`.

local ask = require('limits').ask

local function nothing_counted()
  return 0
end

local function pages_in_category(_, kind)
  return kind == '*' and { all = 0, files = 0, pages = 0, subcats = 0 } or 0
end

local function by_name(namespaces, name)
  return type(name) == 'string' and rawget(namespaces, ask('namespace_named', name) or false) or nil
end

local description

return function()
  description = description or ask('site')
  local site = {
    currentVersion = '1.39', scriptPath = '/w', server = description.server, siteName = description.name,
    stylePath = '/w/skins', interwikiMap = function() return {} end,
    namespaces = setmetatable({}, { __index = by_name }),
    contentNamespaces = {}, subjectNamespaces = {}, talkNamespaces = {},
    stats = {
      activeUsers = 0, admins = 0, articles = 0, edits = 0, files = 0, pages = 0, users = 0,
      pagesInCategory = pages_in_category, pagesInNamespace = nothing_counted, usersInGroup = nothing_counted,
    },
  }
  for _, known in ipairs(description.namespaces) do
    local id = known.id
    local is_talk = id > 0 and id % 2 == 1
    local namespace = {
      id = id, name = known.name, canonicalName = known.canonical, displayName = id == 0 and '(Main)' or nil,
      aliases = {}, hasSubpages = known.has_subpages, hasGenderDistinction = id == 2 or id == 3,
      isCapitalized = not description.is_case_sensitive, isContent = id == 0, isIncludable = true,
      isMovable = id >= 0, isSubject = not is_talk, isTalk = is_talk,
    }
    site.namespaces[id] = namespace
    site[is_talk and 'talkNamespaces' or 'subjectNamespaces'][id] = namespace
  end
  for id, namespace in pairs(site.namespaces) do
    namespace.subject = namespace.isTalk and site.namespaces[id - 1] or namespace
    namespace.talk = id >= 0 and site.namespaces[id - id % 2 + 1] or nil
    namespace.associated = namespace.isTalk and namespace.subject or namespace.talk
  end
  site.contentNamespaces[0] = site.namespaces[0]
  return site
end
